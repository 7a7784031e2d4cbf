import type { code as english } from "../en/code";
import { 로, 이 } from "./particles";
import { peg, toPeg } from "./pegs";

export const code: typeof english = {
  title: "내 풀이 실행하기",
  invitation:
    "채점 사이트나 교재에 맞춰 쓴 코드를 그대로 붙여 넣으세요. 원판 수가 입력으로 들어가고, 출력한 대로 원판이 움직입니다.",
  linked: "다른 곳에서 가져온 코드입니다. ‘실행’을 눌러야 실행됩니다.",
  others:
    "Python, C, C++, Java, JavaScript를 실행할 수 있습니다. 다른 언어는 직접 실행한 뒤 출력을 붙여 넣으세요.",
  toCheck: "검사 화면으로",
  otherLanguage: "여기서 실행할 수 없는 언어입니다",
  editor: "내 코드",
  starters: "예제…",
  starterNames: {
    judge: "채점 사이트용",
    list: "리스트로 반환",
    mistake: "틀린 곳 찾기",
    empty: "빈 함수",
  },
  restore: "내가 쓴 코드 되살리기",
  history: "이전 코드",
  historyAbout: (most) =>
    `이 브라우저에 언어마다 최근 ${most}개를 보관합니다. 다른 코드를 열어도 지금 코드는 남습니다.`,
  open: "열기",
  erase: "이전 코드 모두 지우기",
  lines: (count) => `${count}줄`,
  notKept: "이 브라우저에는 저장되지 않으니, 나가기 전에 코드를 복사해 두세요.",
  run: "실행",
  stop: "중지",
  test: "테스트",
  running: "실행하는 중…",
  output: "출력",
  endings: {
    syntax: "문법 오류",
    compile: "컴파일 오류",
    runtime: "오류",
    depth: "재귀가 끝나지 않음",
    time: "시간 초과",
    output: "출력 초과",
    memory: "메모리 초과",
  },
  limits: {
    depth: (limit) => `호출이 ${limit}단계쯤 쌓여서 멈췄습니다.`,
    time: (limit) => `${limit}초가 지나 멈췄습니다.`,
    output: (limit) => `${limit}자를 출력해서 멈췄습니다.`,
    memory: (limit) => `메모리를 약 ${limit} MB 써서 멈췄습니다.`,
  },
  ourLimit: "여기서 실행하기에는 너무 큼",
  endsWhenSmall: "이 페이지의 한도일 뿐이고, 원판이 3개나 4개일 때는 끝까지 실행됩니다.",
  underWay: "이 페이지의 한도일 뿐이고, 프로그램은 계속 진행 중이었습니다.",
  totalAlone: "원판이 20개를 넘으면 채점 사이트는 이동 횟수만 요구합니다.",
  goOn: (seconds) => `${seconds}초까지 실행`,
  stopped: (line) => (line ? `${line}번 줄을 실행하던 중에 멈췄습니다.` : "멈췄습니다."),
  slips: {
    python2: (text) =>
      `Python 2 문법입니다. 여기서는 대부분의 채점 사이트처럼 Python 3을 쓰니 ${text} 꼴로 고치세요.`,
    global: (name, line) =>
      `함수 안에서 ${name}에 값을 넣으면 같은 이름의 지역 변수가 새로 생깁니다. ${line}번 줄 아래에 “global ${name}” 한 줄을 넣으세요.`,
    nonlocal: (name, line) =>
      `함수 안에서 ${name}에 값을 넣으면 같은 이름의 지역 변수가 새로 생깁니다. ${line}번 줄 아래에 “nonlocal ${name}” 한 줄을 넣으세요.`,
    int: (text, line) =>
      `입력은 숫자로 바꾸기 전까지 문자열입니다. ${line}번 줄을 ${text} 꼴로 고치세요.`,
    text: () => "입력은 문자열입니다. 계산에 쓰기 전에 int()로 숫자로 바꾸세요.",
    unsupported: () =>
      "이 페이지의 Python은 이 줄을 실행하지 못합니다. 직접 실행한 뒤 출력을 검사 화면에 붙여 넣으세요.",
    refused: () => "직접 실행한 뒤 출력을 검사 화면에 붙여 넣으세요.",
    spread: () =>
      "이 페이지의 JavaScript는 호출에 인자를 65,534개까지만 펼칠 수 있고, Node도 그 두 배쯤이 한계입니다. concat이나 반복문을 쓰세요.",
    missing: (name) =>
      `이 페이지의 Python에는 ${이(name)} 없습니다. 철자가 맞다면 직접 실행한 뒤 출력을 검사 화면에 붙여 넣으세요.`,
  },
  unsupported: "여기서는 지원하지 않음",
  endlessLoop: "끝나지 않는 반복문이 있습니다.",
  overgrown: "원판 수에 비해 재귀가 너무 큽니다. n에 처음 들어가는 값을 확인하세요.",
  noBaseCase: "기저 조건(탈출 조건)이 없거나, 거기서 반환하지 않거나, 그 조건에 닿지 못합니다.",
  stopsAtOne:
    "기저 조건(탈출 조건)이 n == 1뿐이거나 없어서, 원판이 0개면 n이 계속 줄어들기만 합니다.",
  wantsFormula: "이동을 하나하나 다 해 보고 있습니다. 원판이 이만큼 많으면 2ⁿ − 1만 출력하세요.",
  noMoves:
    "이동을 출력하지 않았습니다. 이동마다 두 기둥을 출력하거나, 이동을 담은 리스트를 반환하세요.",
  unreached: "출력문까지 가지 못했을 수도 있습니다. return 뒤의 코드는 실행되지 않습니다.",
  deeperThanShown: (depth) => `그중 처음 ${depth}단계만 보여 줍니다.`,
  noTotal:
    "이동 횟수를 출력하지 않았습니다. 원판이 20개를 넘으면 채점 사이트는 이동 횟수만 요구합니다.",
  nothingCalled: "출력도 함수 호출도 없었습니다. 코드 끝에서 함수를 호출하고 이동을 출력하세요.",
  leftOut: (lines) => `코드 ${lines.join(", ")}번 줄의 출력은 이동으로 치지 않았습니다.`,
  judgeRefuses: "채점 사이트에 낼 때는 지우세요.",
  caveats: {
    uncalled: "코드가 시작 함수를 직접 호출하지 않아서, 이대로는 아무것도 출력하지 않습니다.",
    unreturned: "이동을 출력만 하고 반환하지 않습니다. 채점기는 solution의 반환값만 봅니다.",
    printsNothing: "함수의 빈 반환값까지 출력합니다. 호출을 출력문으로 감싸지 마세요.",
    repeated: "풀이 전체를 여러 번 출력합니다. 채점 사이트에서는 오답이 됩니다.",
  },
  otherGoal: (name, own) =>
    `목표가 ${toPeg(name)} 설정되어 있습니다.${own && own !== name ? ` 이 코드에서는 ${peg(own)}에 해당합니다.` : ""}`,
  setGoal: (name) => `목표를 ${toPeg(name)} 바꾸기`,
  otherRules: (rules) => `지금 설정된 규칙은 “${rules}”입니다.`,
  madeBy: (call, line) => `${이(call)} 코드 ${line}번 줄에서 이 이동을 했습니다.`,
  repair: (line, call) => `${line}번 줄의 호출을 ${로(call)} 고쳐 보세요.`,
  called: (call) => `${로(call)} 호출했습니다.`,
  withNoMain: {
    diskTooMany: "원판을 하나 더 옮깁니다. 기저 조건(탈출 조건)이 n < 0처럼 한 단계 늦습니다.",
    smallestLeftOut: "기저 조건(탈출 조건)이 n == 1에서 이동을 출력하지 않고 반환합니다.",
    spareAsGoal: "함수 안에서 보조 기둥과 목표 기둥이 바뀌었습니다.",
    wrongStart: "함수 안에서 기둥 순서가 바뀌어, 탑이 다른 기둥에서 출발합니다.",
  },
  untraced: "실행이 길어서 호출 과정은 보여 주지 않습니다.",
  ownSize: "원판 수를 입력받지 않아서 코드에 적힌 크기로 실행했습니다.",
  wasSize: (disks) => `원판 수를 입력받지 않는 코드입니다. 의도한 원판 수가 ${disks}개인가요?`,
  fixedSize: "다른 크기로도 테스트하려면 원판 수를 입력받아야 합니다.",
  tooLong: (most) => `코드는 ${most}자까지만 실행할 수 있습니다.`,
  blocked: "이 사이트의 콘텐츠 보안 정책(CSP)이 코드를 실행하는 프레임이나 워커를 막고 있습니다.",
  allPass: (first, last) => `원판 ${first}~${last}개에서 모두 맞습니다`,
  smallest: (disks) => `원판 ${disks}개에서 처음 틀립니다`,
  undecided: (disks) => `원판 ${disks}개에서는 판정하지 못했습니다`,
  longer: (disks) => `원판 ${disks}개에서 최소 횟수보다 많이 옮깁니다`,
  onlyZero: (verdict) =>
    `원판이 0개일 때의 결과는 “${verdict}”입니다. 채점 사이트는 대개 1개부터 줍니다.`,
  zeroToo: "원판이 0개일 때도 통과하지 못하지만, 채점 사이트는 대개 1개부터 줍니다.",
  notRun: (disks) => `${disks}개부터는 실행하지 않았습니다.`,
  showRun: (disks) => `원판 ${disks}개로 실행`,
  plot: "호출 수와 이동 수를 2ⁿ과 비교",
  result: "결과",
  calls: "호출",
  moves: "이동",
};
