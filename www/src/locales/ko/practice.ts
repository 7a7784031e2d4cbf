import type * as english from "../en/practice";
import { 을, 이 } from "./particles";
import { fromTo, peg, thePeg, toPeg } from "./pegs";

export const practice: typeof english.practice = {
  activity: "활동",
  activities: {
    play: "직접 풀기",
    predict: "예측하기",
    complete: "코드 완성",
  },
  forTeachers: "교수자용",

  toPeg: (name) => `원판을 모두 ${toPeg(name)} 옮기세요.`,
  toGoal: "원판들을 목표 배치로 옮기세요.",
  keys: (pegs) => `숫자 키 1~${pegs}도 쓸 수 있습니다.`,
  arrived: "원판이 모두 제자리에 있습니다.",
  made: "옮긴 횟수",
  needed: "남은 최소 횟수",
  atMost: "남은 횟수(많아야)",
  target: "최소 횟수",
  redo: "다시 옮기기",
  hint: "힌트",
  showMove: "다음 이동 보기",
  finish: "여기서부터 풀이 보기",
  subgoal: (disk, to, parked) => {
    const smaller = 을(disk > 2 ? `1~${disk - 1}` : 1);
    const task = parked
      ? disk > 2
        ? `${peg(parked)}에 모아야`
        : `${toPeg(parked)} 옮겨야`
      : "치워야";
    return `원판 ${이(disk)} ${toPeg(to)} 가야 하니, 먼저 원판 ${smaller} ${task} 합니다.`;
  },
  isFree: (disk, to) => `원판 ${이(disk)} ${toPeg(to)} 가야 하는데, 가로막는 것이 없습니다.`,
  nextMove: (disk, from, to) => `원판 ${을(disk)} ${fromTo(from, to)} 옮기세요.`,
  notMinimal: "이대로 하면 풀리지만, 가장 짧은 길이 아닐 수 있습니다.",
  solved: (moves, shortest, isShortest, proved) =>
    `${moves}번 만에 풀었습니다. ${proved ? "" : "알려진 "}최소 횟수${isShortest ? "입니다" : `는 ${shortest}번입니다`}.`,
  positions: "시작과 목표 배치 바꾸기",
  start: "시작",
  goal: "목표",
  random: "무작위",
  towers: "기본 배치로",
  place: (end, disk, name) => `${end}: 원판 ${disk}, ${thePeg(name)}. 누르면 다음 기둥으로`,

  open: "진행 중인 호출",
  question: (number, all, isSet) =>
    `문제 ${number} / ${all}${isSet ? " · 처음 고른 답으로 채점합니다" : ""}`,
  asks: {
    move: (call) => `${이(call)} 막 시작됐습니다. 바로 다음에 일어나는 이동은?`,
    arguments: (call) => `${이(call)} 표시된 줄에 있습니다. 다음에 하는 호출은?`,
    return: (call) => `${이(call)} 곧 반환됩니다. 실행은 어디에서 이어질까요?`,
    depth: (_, move) => `다음 이동(${move}번째)을 할 때 진행 중인 hanoi 호출은 몇 개일까요?`,
    count: (call) => `${이(call)} 반환되기까지 원판을 몇 번 옮길까요?`,
    board: (call) => `${이(call)} 반환될 때 탑은 어떤 모습일까요?`,
  },
  aMove: (disk, from, to) => `원판 ${disk}: ${from} → ${to}`,
  toLine: (call, line) => `${call}의 ${line}번 줄 바로 다음`,
  toTop: (call) => `${call}의 맨 처음`,
  toMain: "main: 재귀가 모두 끝남",
  right: "정답",
  wrong: "오답",
  isRight: "맞습니다.",
  because: {
    move: "호출이 가장 작은 원판에 닿기 전에는 아무것도 움직이지 않습니다.",
    arguments: "원판은 하나 줄고, 두 기둥이 역할을 맞바꿉니다.",
    return: "호출한 쪽은 기다리던 줄 바로 다음에서 이어 갑니다.",
    depth: "시작했지만 아직 반환되지 않은 호출만 스택에 있습니다.",
    count: "원판 n개를 맡은 호출은 2ⁿ − 1번 옮깁니다.",
    board: "호출은 맡은 원판을 통째로 옮기고 나머지는 건드리지 않습니다.",
  },
  beliefs: {
    right: "",
    movesFirst:
      "그 원판은 아직 다른 원판에 덮여 있습니다. 첫째 재귀 호출이 끝나야 옮길 수 있습니다.",
    parity:
      "원판 1이 먼저 가는 것은 맞지만 다른 기둥으로 갑니다. 한 단계 내려갈 때마다 도착과 보조가 바뀝니다.",
    oneLevel: "한 단계만 본 답입니다. 호출마다 또 호출을 하며 끝까지 내려갑니다.",
    samePegs: "기둥의 역할은 그대로가 아닙니다. 작은 탑은 출발이나 도착이 다릅니다.",
    otherCall:
      "두 호출을 서로 바꿔 생각했습니다. 첫째는 작은 원판들을 치우고, 둘째는 다시 올립니다.",
    sameSize: "n이 그대로면 재귀가 끝나지 않습니다. 호출할 때마다 원판이 하나씩 줄어듭니다.",
    loop: "반복문이 아닙니다. 호출한 쪽은 처음부터 다시 하지 않고, 기다리던 곳에서 이어 갑니다.",
    endsAll: "return은 이 호출 하나만 끝냅니다. 호출한 쪽은 아직 기다리고 있습니다.",
    otherLine:
      "그 줄은 다른 쪽 재귀 호출입니다. 인자를 비교하면 어느 줄에서 불렀는지 알 수 있습니다.",
    oneCopy: "함수는 하나만 실행되는 것이 아닙니다. 기다리는 호출도 모두 스택에 남아 있습니다.",
    neverReturn: "지금까지의 호출을 모두 센 값입니다. 반환된 호출은 스택에서 사라집니다.",
    alwaysFull: "그 값은 스택의 최대 깊이입니다. 이 이동은 더 얕은 곳에서 일어납니다.",
    oneEach: "한 번만 움직이는 것은 가장 큰 원판뿐입니다. 나머지는 그 앞뒤로 두 차례 옮겨집니다.",
    noMinusOne:
      "거의 맞았습니다. T(n) = 2T(n−1) + 1은 1, 3, 7, 15처럼 2의 거듭제곱보다 1 작습니다.",
    twiceEach: "원판이 하나 늘면 2번 느는 것이 아니라, 두 배에 1을 더한 만큼이 됩니다.",
    spareAsGoal: "그 기둥은 도중에 잠깐 빌려 쓰는 보조 기둥입니다.",
    onlyLargest: "직접 옮기는 원판은 하나지만, 두 재귀 호출이 작은 원판들도 함께 옮겨 줍니다.",
    onlySmallest: "n은 이 호출이 맡은 원판의 개수입니다. 모두 도착해야 반환됩니다.",
  },
  again: "다시 보기",
  score: (right, all) => `${all}문제 중 ${right}문제 정답`,
  noMore: "마지막 문제였습니다.",
  another: "새 문제",

  completeTitle: (from, to) => `탑을 ${fromTo(from, to)} 옮기는 코드를 완성하세요.`,
  completeHow:
    "기저 조건(탈출 조건)을 고르고, 두 호출의 빈칸을 채우고, 세 단계의 순서를 맞추세요. 고른 그대로 실행됩니다.",
  bases: {
    none: "없음",
    "0": "n == 0: 반환",
    "0-move": "n == 0: 옮기고 반환",
    "1": "n == 1: 반환",
    "1-move": "n == 1: 옮기고 반환",
    "2-move": "n == 2: 옮기고 반환",
  },
  calls: { first: "첫째 호출", move: "이동", second: "둘째 호출" },
  argument: (call, place) => `${call}의 ${place}번째 인자`,
  reorder: (step, by) => `${step}: ${by < 0 ? "위로" : "아래로"}`,
  run: "실행",
  fillFirst: "물음표를 모두 채우세요.",
  works: (most) => `원판 1~${most}개에서 모두 맞습니다`,
  fails: (disks) => `원판 ${disks}개에서 틀립니다`,
  outcomes: {
    right: "모든 이동이 규칙에 맞고, 낭비도 없습니다.",
    illegal: "규칙을 어기는 이동에서 멈춥니다. 그 이동을 하는 호출을 살펴보세요.",
    runaway: "호출이 기저 조건(탈출 조건)에 닿지 못해 스택이 계속 쌓입니다.",
    unsolved: "실행은 끝나지만 탑이 목표 기둥에 있지 않습니다.",
    longer: "풀기는 하지만 필요한 것보다 많이 옮깁니다.",
  },
};
