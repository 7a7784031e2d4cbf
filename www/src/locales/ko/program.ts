import type { program as english } from "../en/program";
import { 로, 은, 을, 이 } from "./particles";

const where = (line: number): string => (line ? `${line}번 줄의` : "입력의");

export const program: typeof english = {
  title: "어떤 재귀든 실행하기",
  invitation: "‘실행’을 누르면 모든 호출과 그 반환값이 트리로 그려집니다.",
  input: "입력",
  runAs: "실행 방식",
  kinds: { hanoi: "하노이 탑 풀이로", program: "일반 프로그램으로" },
  takenFor: {
    hanoi: "하노이의 탑 풀이로 보고 실행했습니다.",
    program: "기둥 없이 일반 프로그램으로 실행했습니다.",
  },
  otherRecursions: "다른 재귀",
  gallery: {
    factorial: {
      name: "팩토리얼",
      watch: "내려갈 때는 아무것도 곱하지 않습니다. 계산은 모두 돌아오면서 합니다.",
    },
    fibonacci: {
      name: "피보나치",
      watch: "같은 호출이 자꾸 되풀이됩니다. 메모이제이션을 켜면 트리가 얼마나 남는지 보세요.",
    },
    gcd: {
      name: "최대공약수",
      watch: "답은 가장 깊은 호출이 찾고, 나머지는 그 값을 위로 전달하기만 합니다.",
    },
    power: {
      name: "빠른 거듭제곱",
      watch: "호출마다 n이 절반이 되므로, n이 두 배가 되어도 호출은 하나만 늘어납니다.",
    },
    search: {
      name: "이진 탐색",
      watch: "두 호출 중 하나만 실행하면서 low와 high가 찾는 값으로 좁혀 들어갑니다.",
    },
    sort: { name: "병합 정렬", watch: "내려갈 때는 자르기만 하고, 올라올 때 정렬되어 돌아옵니다." },
    permutations: {
      name: "순열",
      watch: "모든 호출이 리스트 하나를 함께 씁니다. 하나를 넣고, 호출이 끝나면 다시 뺍니다.",
    },
    queens: {
      name: "N-퀸",
      watch: "놓을 칸이 없으면 그 가지는 끝나고, 마지막에 놓은 퀸을 판에서 거둡니다.",
    },
  },
  finished: "실행 완료",
  finishedWith: (calls, depth) => `실행 완료: 호출 ${calls}번${depth && `, 최대 깊이 ${depth}`}`,
  nothingDone: "출력도 함수 호출도 없었습니다. 코드 끝에서 함수를 호출하세요.",
  untraced: (calls) => `호출 ${calls}번까지만 기록했고, 나머지는 기록 없이 실행했습니다.`,
  notTraced: "실행이 너무 길어서 기록 없이 실행했습니다.",
  needsInput: "‘입력’ 칸에 있는 것보다 더 읽으려고 합니다. 읽을 내용을 그 칸에 적으세요.",
  tooDeep: "여기서 실행하기에는 너무 깊음",
  keepsCalling: (line, chain) => `${line}번 줄에서 호출이 계속 이어집니다: ${chain}.`,
  eitherWay: "기저 조건(탈출 조건)에 닿지 못하거나, 여기서 실행하기에는 입력이 큽니다.",
  runaways: {
    untested:
      "그 호출 앞에서 아무것도 검사하지 않습니다. 기저 조건(탈출 조건)은 호출보다 먼저 와야 합니다.",
    same: "같은 인자가 되풀이되어 기저 조건(탈출 조건)에 가까워지지 않습니다.",
    away: (name, line, test) =>
      `${line}번 줄의 조건은 ${test}인데, ${은(name)} 거기서 점점 멀어집니다.`,
    past: (name, line, test) =>
      `${line}번 줄의 조건은 ${test}인데, ${이(name)} 그 값을 지나친 뒤에도 호출이 이어집니다.`,
    fraction: (name, line, test) =>
      `${line}번 줄의 조건은 ${test}인데, ${이(name)} 더는 정수가 아닙니다. 정수 나눗셈을 써야 하지 않을까요?`,
    nearing: (name, line, test) =>
      `${line}번 줄의 조건은 ${test}이고, ${은(name)} 아직 그쪽으로 가는 중이었습니다. 입력을 줄여 보세요.`,
  },
  drops: (call, value, line) =>
    `${은(call)} ${line}번 줄의 호출에서 ${을(value)} 받고도 아무것도 반환하지 않습니다. 그 줄에 return이 빠지지 않았나요?`,
  givesNothing: (call, line) =>
    `${은(call)} 반환값이 없는데 ${line}번 줄에서 그 값을 씁니다. return이 빠졌거나 비어 있지 않나요?`,
  main: "프로그램",
  noCalls: "직접 정의한 함수가 한 번도 호출되지 않아서 트리가 없습니다.",
  more: (count) => `${count}개 더`,
  fold: (call) => `${call} 아래의 호출`,
  zoomIn: "확대",
  zoomOut: "축소",
  resetTree: "트리를 처음 보기로",
  howToPan: "트리를 끌거나, 호출을 고른 뒤 Shift와 화살표 키를 눌러 움직입니다",
  wholeTree: "호출 트리 전체",
  repeats: "중복 호출",
  memo: (plain, memoized) => `메모이제이션: ${plain}번 → ${memoized}번`,
  noMemo: "반환 말고도 하는 일이 있어 메모이제이션 불가",
  changed: "방금 바뀐 값",
  earlier: "앞에 출력이 더 있습니다.",
  printedBy: (call) => `${이(call)} 출력함`,
  stopsHere: "기록은 여기까지입니다.",
  allReturned: "실행이 끝났습니다.",
  asksAgain: (call, line) => `${을(call)} 이어서 실행하고 ${line}번 줄에서 기다립니다.`,
  resumesWith: (line, value) => `${을(value)} 받아 ${line}번 줄에서 이어 갑니다.`,
  errorArrives: (line) => `오류가 ${line}번 줄로 전달됩니다.`,
  returns: (call, value) => `${이(call)} ${을(value)} 반환합니다.`,
  remembers: (call, value) => `${은(call)} 저장해 둔 값 ${을(value)} 바로 반환합니다.`,
  ends: (call) => `${이(call)} 반환값 없이 끝납니다.`,
  throws: (call, error) => `${이(call)} ${로(error)} 끝납니다.`,
  pauses: (call, value) => `${이(call)} ${value && `${을(value)} 내놓고 `}잠시 멈춥니다.`,
  steps: {
    scrubber: "실행 중의 위치",
    goTo: "단계로 이동",
    move: "단계",
    moveOf: (step, all) => `${all}단계 중 ${step}단계`,
  },
  asks: {
    result: (call) => `${은(call)} 무엇을 반환할까요?`,
    next: (call) => `${이(call)} 막 시작했습니다. 다음 호출은 무엇일까요?`,
    return: (call) => `${이(call)} 끝났습니다. 실행은 어디서 이어질까요?`,
  },
  truths: {
    result: (call, value) => `${은(call)} ${을(value)} 반환합니다.`,
    next: (_, call) => `다음 호출은 ${call}입니다.`,
    return: () => "호출이 끝나면 자기를 부르고 기다리던 호출의 바로 그 줄로 돌아갑니다.",
  },
  atLine: (call, line) => `${call}의 ${line}번 줄`,
  toMain: "메인 프로그램: 재귀가 모두 끝남",
  noQuestions: "호출이 너무 적어서 낼 문제가 없습니다.",
  backToRun: "실행 결과로",
  growth: {
    title: "증가율",
    time: "시간",
    size: "n:",
    disks: "n은 원판 수입니다.",
    numberAt: (text, line) => `${where(line)} ${text}`,
    listAt: (text, line) => `${where(line)} ${text}의 길이`,
    measuring: "재는 중…",
    noCalls: "호출이 없습니다.",
    tooQuick: "너무 빨라서 잴 수 없습니다.",
    noFit: "뚜렷하게 들어맞는 증가율이 없습니다.",
    constant: "늘어나지 않습니다.",
    like: (formula) => `${formula}에 비례해 늘어납니다.`,
    nearlyLinear: "n 또는 n log n에 비례합니다. 시간만으로는 둘을 가릴 수 없습니다.",
    multiplies: (factor, doubles) =>
      `n이 1 커질 때마다 ${factor}배: ${doubles ? "2ⁿ에 비례합니다" : "지수적으로 늘어납니다"}.`,
    measured: (first, last) =>
      `n = ${first}~${last}에서 직접 잰 결과이며, 증명은 아닙니다. 두 축 모두 로그 눈금입니다.`,
    failedAt: (n, why) => `n = ${n}에서 멈췄습니다(${why}).`,
    table: "측정값",
    toTiming: "측정 그래프에 올리기",
  },
};
