import type { Cause, Choice, Description, Fault, Role } from "#bindings";
import type { check as english } from "../en/check";
import { shortened } from "../quote";
import { 을, 이 } from "./particles";
import { fromTo, peg, thePeg } from "./pegs";

const CAUSES = {
  neverRotated:
    "두 재귀 호출에 기둥을 그대로 넘기고 있습니다. 호출마다 기둥의 역할을 바꿔야 합니다.",
  fixedSpare:
    "보조 기둥이 고정돼 있습니다. 원판 2개까지는 되지만, 보조 기둥은 호출마다 달라집니다.",
  fixedInBase:
    "기저 조건(탈출 조건)에서 기둥 이름을 고정해 출력합니다. 매개변수를 출력해야 합니다.",
  baseGoesOn:
    "기저 조건(탈출 조건)에서 이동을 출력한 뒤 반환하지 않아 같은 이동이 두 번 출력됩니다.",
  diskTooMany:
    "원판을 하나 더 옮깁니다. 기저 조건(탈출 조건)이 n < 0처럼 한 단계 늦거나, main에서 n + 1을 넘깁니다.",
  moveFirst: "이동을 두 재귀 호출보다 먼저 출력합니다. 두 호출 사이에서 출력해야 합니다.",
  moveLast: "이동을 두 재귀 호출이 끝난 뒤에 출력합니다. 두 호출 사이에서 출력해야 합니다.",
  largestLeftOut: "가장 큰 원판의 이동이 빠졌습니다.",
  middleLeftOut:
    "기저 조건(탈출 조건)에서만 출력합니다. 두 재귀 호출 사이의 이동이 빠졌거나 실행되지 않습니다.",
  smallestLeftOut:
    "기저 조건(탈출 조건)이 n == 1에서 이동을 출력하지 않고 반환하거나, main에서 n − 1을 넘깁니다.",
  firstCallLeftOut: "작은 원판들을 치우는 첫째 재귀 호출이 빠졌거나 실행되지 않습니다.",
  secondCallLeftOut: "작은 원판들을 다시 올리는 둘째 재귀 호출이 빠졌거나 실행되지 않습니다.",
  spareAsGoal:
    "main에서 호출할 때 보조 기둥과 목표 기둥이 바뀌었습니다. (from, to, via)와 (from, via, to)를 헷갈리면 이렇게 됩니다. 반복문으로 풀었다면 n이 짝수인지에 따라 방향을 바꿔야 합니다.",
  wrongStart: "main에서 호출할 때 기둥 순서가 바뀌어, 탑이 다른 기둥에서 출발합니다.",
  totalOneTooMany: "횟수는 2ⁿ − 1인데 1을 빼지 않았습니다.",
  totalNotWhole:
    "pow는 실수를 돌려줍니다. long long, BigInteger, BigInt처럼 충분히 큰 정수형으로 계산하세요.",
  totalBigInt: "console.log는 BigInt 뒤에 n을 붙입니다. String(total)을 출력하세요.",
  totalOverflowed:
    "횟수가 자료형의 범위를 넘었습니다. int는 원판 31개, 64비트 정수는 63개까지이고, 100개에는 큰 정수가 필요합니다.",
  totalRounded: "pow가 돌려주는 double은 원판 54개부터 횟수를 정확히 담지 못합니다.",
};

const PEGS = { from: "출발", via: "보조", to: "도착" };
const route = (from: Role = "from", to: Role = "to"): string =>
  `${PEGS[from]} 기둥에서 ${PEGS[to]} 기둥으로`;

function cause(found: Cause): string {
  if (found.mistake === "printed")
    return `이동을 ${route()} 출력해야 하는데 ${route(found.from, found.to)} 출력합니다.`;
  if (found.mistake === "printedInBase")
    return `기저 조건(탈출 조건)에서 이동을 ${route()} 출력해야 하는데 ${route(found.from, found.to)} 출력합니다.`;
  if (found.mistake !== "arguments") return CAUSES[found.mistake];
  const call = (which: string, given: Role[] | undefined, right: string): string[] =>
    given
      ? [
          `${which} 재귀 호출은 작은 원판들을 ${right} 옮겨야 하는데, ${route(given[0], given[2])} 옮기고 있습니다.`,
        ]
      : [];
  return [
    ...call("첫째", found.first, route("from", "via")),
    ...call("둘째", found.second, route("via", "to")),
  ].join(" ");
}

function fault(found: Fault, from: string, to: string): string {
  if (found.rule === "ontoSmaller")
    return `원판 ${을(found.disk)} 더 작은 원판 ${found.onto} 위에 놓습니다.`;
  if (found.rule === "wrongDisk")
    return `원판 ${을(found.said)} 옮긴다고 했지만 ${thePeg(from)}의 맨 위는 원판 ${found.top}입니다.`;
  return {
    emptyPeg: `비어 있는 ${thePeg(from)}에서 원판을 꺼냅니다.`,
    samePeg: `출발과 도착이 모두 ${thePeg(from)}입니다.`,
    noSuchPeg: "이 규칙에는 없는 기둥이 나옵니다.",
    notAllowed: `이 규칙으로는 ${fromTo(from, to)} 옮길 수 없습니다.`,
    leap: "원판 여러 개를 한꺼번에 옮깁니다.",
  }[found.rule];
}

function otherwise(reading: Choice, name: string, verdict: string): string {
  const clause = (): string => {
    if (reading.choice === "disks") return `원판이 ${reading.disks}개라면`;
    if (reading.choice === "from") return `탑이 ${thePeg(name)}에서 출발한다면`;
    if (reading.choice === "to") return `채점 사이트처럼 목표가 ${thePeg(name)}일 경우`;
    if (reading.choice === "pegs") return `기둥이 ${reading.pegs}개라면`;
    return `${reading.line}번 줄이 입력값이 아니라 횟수라면`;
  };
  return `${clause()} 결과는 “${verdict}”입니다.`;
}

function described(reading: Description): string {
  if (reading.as === "several") return `풀이 ${reading.count}개가 이어져 있습니다`;
  if (!("quote" in reading))
    return {
      forwards: "먼저 적힌 기둥이 출발 기둥입니다",
      backwards: "먼저 적힌 기둥이 도착 기둥입니다",
      asItStands: "전체가 풀이 하나입니다",
    }[reading.as];
  const line = `“${shortened(reading.quote.text)}”`;
  return {
    counted: `${line} 같은 줄도 이동입니다`,
    skipped: `${line} 같은 줄은 이동이 아닙니다`,
    only: `${line} 같은 줄만 이동입니다`,
    total: `${line} 줄은 이동 횟수입니다`,
    noTotal: `${line} 줄은 이동 횟수가 아닙니다`,
  }[reading.as];
}

const onLine = (line: number): string => (line ? `(${line}번 줄)` : "");
const least = (proved: boolean): string => (proved ? "최소 횟수" : "알려진 최소 횟수");

export const check: typeof english = {
  title: "내 답은 왜 틀렸을까?",
  invitation:
    "프로그램이 출력한 내용을 붙여 넣으면 기둥 위에서 그대로 재생해 줍니다. 언어와 형식은 상관없습니다.",
  checking: "검사하는 중…",
  output: "내 프로그램의 출력",
  placeholder: "7\n1 3\n1 2\n…\n\n원판 1을 A에서 C로 이동\n…\n\n[[1,3],[1,2],…]",
  notKept: "이 출력은 새로 고치면 남지 않습니다.",
  pasted: "붙여 넣은 글",
  example: "예시 넣기",
  clear: "지우기",
  reading: "이렇게 읽었습니다",
  inferred: "원판 수와 기둥, 목표는 출력을 보고 알아냅니다.",
  infer: "고친 것 되돌리기",
  counts: (moves, skipped) => `이동 ${moves}개 인식, ${skipped}줄 건너뜀`,
  line: (line) => `${line}번 줄`,
  isTotal: "(횟수로 읽음)",
  toLine: (line) => `${line}번 줄 보기`,
  toDetour: "처음 벗어난 곳",
  toIllegal: "규칙을 어긴 곳",
  readSo: "그렇게 읽기",
  yours: (move) => `내 ${move}번째 이동`,
  disk: (disk) => `원판 ${disk}`,
  expected: "올바른 이동",
  madeBy: "이 이동을 맡은 호출",
  none: "없음",
  verdicts: {
    optimal: "정답",
    solved: "풀었지만 최소 아님",
    "wrong-peg": "다른 기둥에 도착",
    incomplete: "미완성",
    illegal: "규칙 위반",
    "wrong-count": "이동 횟수가 틀림",
    unreadable: "읽을 수 없음",
  },
  passesFor: (optimal, disks, from, to) =>
    `원판 ${disks}개 기준 ${optimal ? "정답" : "풀었지만 최소 아님"}${from ? `, 단 ${peg(from)}에서 출발` : to ? `, 단 ${peg(to)}에 도착` : ""}`,
  wasSize: (disks) =>
    `원판 ${disks}개로 실행한 것이 맞나요? 기저 조건(탈출 조건) n\u00a0<=\u00a01에서 아무것도 출력하지 않으면 원판이 하나 적을 때의 정답이 나옵니다.`,
  yes: "네",
  noBut: (disks) => `아니요, ${disks}개`,
  solutions: "이 출력에 담긴 풀이",
  solution: (disks) => `원판 ${disks}개`,
  whichOf: (number, count) => `풀이 ${count}개 중 ${number}번째입니다.`,
  readings: "읽는 방법",
  described,
  moveCount: (moves) => `이동 ${moves}번`,
  optimal: (disks, from, to, moves, proved) =>
    `원판 ${disks}개를 ${fromTo(from, to)} ${moves}번 만에 옮겼습니다. ${least(proved)}입니다.`,
  countRight: (disks) =>
    `원판 ${disks}개의 횟수가 맞습니다. 이 크기에서는 이동 과정을 출력하지 않습니다.`,
  solved: (moves, shortest, proved) =>
    `${moves}번 옮겼는데, ${least(proved)}는 ${shortest}번입니다.`,
  wrongPeg: (ended, goal) => `탑이 ${이(thePeg(goal))} 아니라 ${peg(ended)}에 도착했습니다.`,
  incomplete: (moves, remaining, minimal) =>
    `규칙에 맞게 ${moves}번 옮기고 멈췄습니다. ${minimal ? "적어도" : "많아야"} ${remaining}번 더 옮겨야 합니다.`,
  wrongCount: (line, printed, right) =>
    `출력 ${line}번 줄의 횟수는 ${printed}인데, 맞는 값은 ${right}입니다.`,
  illegalAt: (move, line, text) => `${move}번째 이동${onLine(line)}은 “${text}”입니다.`,
  fault,
  damaged: (line, text) =>
    `출력 ${line}번 줄(“${text}”)은 이동처럼 보이지만 이동으로 읽을 수 없습니다.`,
  isUnclear: "여러 가지로 읽힙니다",
  unclear: (lines) =>
    `출력 ${lines.map(([line, text]) => `${line}번 줄(“${text}”)`).join("과 ")}을 어떻게 읽느냐에 따라 결과가 달라집니다.`,
  empty: "내용이 비어 있습니다. 프로그램이 이동을 다른 곳에 출력하지 않았는지 확인해 보세요.",
  noMoves: "이동을 찾지 못했습니다. “A -> C”처럼 이동마다 두 기둥을 한 줄에 출력해 보세요.",
  shortened: "콘솔이 목록의 뒷부분을 생략했습니다. JSON.stringify로 출력하세요.",
  isSource: "소스 코드입니다",
  source:
    "프로그램의 출력이 아니라 프로그램 자체입니다. Python, C, C++, Java, JavaScript는 여기서 실행할 수 있습니다. 다른 언어는 직접 실행한 뒤 그 출력을 붙여 넣으세요.",
  runIt: "여기서 실행",
  crashed: "프로그램이 비정상 종료했습니다",
  overflowed: "스택이 넘쳤습니다",
  crash: (line, text) => `출력 ${line}번 줄에 오류가 찍혔습니다: “${text}”`,
  overflow:
    "함수가 스택이 가득 찰 때까지 자신을 호출했습니다. 반환하는 기저 조건(탈출 조건)이 있어야 하고, 호출할 때마다 거기에 가까워져야 합니다. n이 아니라 n − 1을 넘기세요.",
  tooLong: "한도(512 MB, 이동 33,554,432번)를 넘었습니다. 원판 수를 줄여서 검사해 보세요.",
  detour: (move, line, remaining) =>
    `${move}번째 이동${onLine(line)}에서 처음 최단 경로를 벗어났습니다. 그 상태에서는 최소 ${remaining}번을 더 옮겨야 합니다.`,
  likely: (cause) => `예상 원인: ${cause}`,
  cause,
  otherwise,
  stillRefused:
    "그래도 채점에서 틀린다면: 출력 형식을 정확히 맞추고, 안내 문구는 빼고, 출력을 한 버퍼에 모아 보세요. 한 줄씩 출력하면 시간 초과가 날 수 있습니다.",
  countAlone:
    "원판이 20개를 넘으면 채점기는 횟수만 요구합니다. 이동을 모두 출력하면 제한을 넘습니다.",
};
