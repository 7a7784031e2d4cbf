import type * as english from "../en/homework";
import { peg, thePeg, toPeg } from "./pegs";

const tasks = (numbers: number[]): string => `${numbers.join(", ")}번 활동`;

const prints = (from: string, to: string, most: number): string =>
  `원판 개수(1~${most})를 입력받아, ${peg(from)}에서 ${toPeg(to)} 최소 횟수로 옮기는 과정을 예시처럼 한 줄에 하나씩`;

export const homework: typeof english.homework = {
  title: "과제",
  kinds: { write: "코드 작성", fix: "오류 수정", own: "실행 추적" },
  task: (number) => `활동 ${number}`,
  about: "문제는 학번에 따라 달라지니 정확히 입력하세요. 다 풀면 결과 파일을 저장해서 제출하세요.",
  id: "학번",
  name: "이름",
  someoneElse: "다른 사람이라면 새로 입력하세요.",
  start: "시작",
  continueAs: (student) => `${student} 님으로 이어서 풀까요?`,
  resume: "이어서 풀기",
  earlier: (name) => `이 브라우저에 학번 없이 ‘${name}’ 이름으로 풀던 기록이 있습니다.`,
  leave: "과제 만들기로 돌아가기",
  notKept:
    "이 브라우저에서는 페이지를 닫거나 새로 고치면 풀이가 사라집니다. 나가기 전에 결과 파일을 저장하세요.",
  total: (score, outOf) => `${outOf}점 중 ${score}점`,
  notYou: "학번 바꾸기",
  save: "결과 파일 저장",
  nextTask: "다음 활동",
  handIn: "이것을 제출하세요.",
  unfinished: (numbers) =>
    `${tasks(numbers)}은 아직 끝나지 않았습니다. 더 풀었다면 파일을 다시 저장하세요.`,
  bestStands: (points) => `이 활동은 가장 좋았던 점수 ${points}점이 그대로 인정됩니다.`,
  toBest: "그 프로그램으로 돌아가기",
  toEarlier: "이전 프로그램과 맞바꾸기",
  tryShorter: (points) => `최소 횟수로 풀면 ${points}점입니다. 처음부터 다시 풀 수 있습니다.`,
  taskDone: "이 활동을 마쳤습니다.",

  reported: "점수는 LMS로 전송됩니다",
  stopping: "여기서 그만두나요? 완료해야 성적에 반영하는 LMS도 있습니다.",
  handInNow: "이대로 제출",
  handedIn: (numbers) => `${tasks(numbers)}을 끝내지 않은 채 제출했습니다.`,
  ownCopy: "보관용 사본입니다.",
  platform: {
    absent: "LMS에 연결되어 있지 않아 점수가 전송되지 않습니다. 결과 파일을 저장해서 제출하세요.",
    refused: "LMS가 풀이를 받지 않았습니다. 따로 제출할 수 있게 결과 파일을 저장해 두세요.",
    noCredit: "LMS가 복습용으로 열었기 때문에 점수가 기록되지 않습니다.",
  },
  leftOut: (numbers, isKept) =>
    `점수는 전송했지만, ${tasks(numbers)}의 풀이는 너무 길어 LMS에 저장되지 않습니다. ${isKept ? "이 브라우저에만 남으니, 사본이 필요하면 결과 파일을 저장하세요." : "이 브라우저에도 남지 않으니, 나가기 전에 결과 파일을 저장하세요."}`,
  elsewhere: (numbers) =>
    `${tasks(numbers)}의 점수는 그대로이지만, 풀이는 너무 길어 LMS에 저장되지 않았습니다. 풀었던 브라우저에만 남아 있고, 여기서 저장하는 결과 파일에는 빠집니다.`,

  writeTitle: "풀이 프로그램을 작성하세요",
  fixTitle: "틀린 곳을 찾아 고치세요",
  write: (from, to, most) => `${prints(from, to, most)} 출력하세요.`,
  fix: (from, to, most) =>
    `이 프로그램에는 틀린 곳이 하나 있습니다. ${prints(from, to, most)} 출력해야 합니다.`,
  adjacent: (middle) =>
    `모든 이동은 ${thePeg(middle)}에서 출발하거나 그곳에 도착해야 합니다. 그래서 가장 큰 원판은 두 번 움직이고, 그때마다 나머지가 비켜 주어야 합니다.`,
  diskNumbers: "원판 번호는 작은 것부터 1, 2, 3, …입니다.",
  totals: {
    first: "첫 줄에는 이동 횟수를 출력합니다.",
    last: "마지막 줄에는 이동 횟수를 출력합니다.",
  },
  sample: (disks) => `원판 ${disks}개일 때`,
  howJudged:
    "실행해서 모든 원판 개수를 통과하면 점수를 받습니다. 몇 번이든 할 수 있고, 공백과 빈 줄, 입력 전의 안내 문구는 무시합니다.",
  withDisks: (disks) => `원판 ${disks}개로 실행했습니다.`,
  differs: (line, wanted, found) => {
    if (wanted === undefined)
      return `출력은 ${line - 1}줄로 끝나야 하는데 더 이어집니다: “${found}”.`;
    return `출력의 ${line === 1 ? "첫 " : line}번째 줄이 ${found === undefined ? "없습니다" : "다릅니다"}. 정답: “${wanted}”${found === undefined ? "" : `, 출력: “${found}”`}.`;
  },
  noMain: "함수만 정의했고, 원판 개수를 입력받아 호출하는 부분이 없습니다.",
  noInput: "원판 개수를 입력받지 않습니다.",
  noOutput: "아무것도 출력하지 않았습니다.",
  onlyFormat: (disks) => `원판 ${disks}개일 때의 이동은 맞지만 출력 형식이 문제와 다릅니다.`,
  mustRunHere:
    "그 줄에 쓴 기능을 이 페이지가 지원하지 않을 수 있습니다. 여기서 실행되어야 채점되니 더 기본적인 방법으로 바꿔 쓰세요.",
  ownUnfinished: "출제된 프로그램이 이 기기에서 끝까지 실행되지 않았습니다.",
};

export const setting: typeof english.setting = {
  set: "과제 만들기",
  titleField: "제목",
  own: "내 프로그램 추적",
  program: (number) => `활동 ${number}의 프로그램`,
  trials: {
    empty: "짧은 재귀 프로그램을 붙여 넣으세요. 학생들이 호출과 반환값을 예측합니다.",
    fit: (questions) =>
      `잘 실행됩니다. 문제는 ${questions}개${questions < 6 ? " 이상" : ""} 나옵니다.`,
    tooLong: (most) => `프로그램은 입력과 합쳐 ${most}자까지 넣을 수 있습니다.`,
    tooLarge: "실행이 너무 길어 문제를 낼 수 없습니다. 입력을 줄여 주세요.",
    tooFew:
      "서로 다른 호출이 너무 적어 문제를 낼 수 없습니다. 함수를 호출하는지, 입력이 너무 작지 않은지 확인하세요.",
    varies: "실행할 때마다 결과가 달라(난수나 현재 시각 등) 예측할 수 없습니다.",
  },
  remove: (number) => `활동 ${number} 빼기`,
  add: "활동 추가",
  link: "학생에게 줄 링크",
  saveForStudents: "파일로 저장",
  scorm: "SCORM 패키지",
  upload: "압축을 풀지 말고 LMS에 SCORM 활동으로 올리세요. 점수는 100점 만점으로 전송됩니다.",
  preview: "학생 화면으로 열기",
  notReady: "내 프로그램에서 문제가 나와야 나눠 줄 수 있습니다.",
  local: "학생들은 이 주소에 접속할 수 없습니다. 파일이나 패키지로 나눠 주세요.",
  tooLongToLink: "프로그램이 길어 링크에 담을 수 없습니다. 파일이나 패키지로 나눠 주세요.",
  notes: {
    complete: "‘코드 완성’은 모두 답이 같고, ‘오류 수정’과 ‘코드 작성’은 학생마다 다릅니다.",
    write: "‘코드 작성’에서는 네 명에 한 명꼴로 이웃한 기둥으로만 옮기는 규칙이 붙습니다.",
  },
  notAnExam:
    "연습용이며 보안이 되는 시험이 아닙니다. 학생이 답을 찾아보거나 파일을 고칠 수 있습니다.",
};
