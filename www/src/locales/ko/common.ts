import type { common as english } from "../en/common";
import type { Expected } from "../expected";
import { duration, grouped, inWords } from "./amounts";
import { 은 } from "./particles";
import { peg, thePeg, toPeg } from "./pegs";

function expectation(expected: Expected): string {
  switch (expected.kind) {
    case "whole":
      return `${grouped(expected.min)}부터 ${grouped(expected.max)}까지의 정수여야`;
    case "oneOf":
      return `${expected.options.join(", ")} 중 하나여야`;
    case "someOf":
      return `${expected.options.join(", ")} 중 하나 이상이어야`;
    case "moveRange":
      return `1부터 ${grouped(expected.max)} 사이의 이동 범위(예: 1-${expected.max < 3n ? 1 : 3})여야`;
    case "captions":
      return `0부터 ${grouped(expected.max)}까지의 이동 번호에 쌍점과 설명을 붙인 글(예: “0: 시작 | 1: 첫 이동”)이어야`;
    case "speed":
      return "0.1부터 1e30까지의 수여야";
    case "names":
      return "쉼표로 구분한, 12자 이하의 서로 다른 이름 3~6개여야";
    case "places":
      return "큰 원판부터 차례로 기둥(A, B, C)을 적은 100자 이하의 글(예: ACB)이어야";
    case "tasks":
      return "play, predict, complete(원판 3~6개), write, fix(3~10개) 또는 교수자 화면이 만든 온전한 own-… 활동 9개 이하(예: play-4,write-5)여야";
    case "shortText":
      return "60자 이하여야";
    case "name":
      return "비어 있지 않아야";
    case "placesFor":
      return `원판 ${expected.disks}개의 기둥(A, B, C)을 큰 원판부터 적은 글이어야`;
    case "samePlaces":
      return "start와 길이가 같아야";
    case "threePegs":
      return "기둥이 4개 이상이면 classic이어야";
    case "classicOnly":
      return "기둥 3개의 기본 규칙에서만 써야";
  }
}

export const common: typeof english = {
  lang: "ko",
  languageName: "한국어",
  title: "하노이의 탑",
  viewsLabel: "화면",
  views: {
    start: "첫 화면",
    watch: "실행 과정",
    learn: "배우기",
    practice: "연습",
    check: "검사",
    code: "내 코드",
    timing: "측정",
  },
  present: "발표 모드",
  stopPresenting: "발표 끝내기",
  shareTitle: "공유",
  close: "닫기",
  dismiss: "알림 닫기",
  copy: "복사",
  copied: "복사됨",
  selected: "선택됨: 직접 복사하세요",
  download: "내려받기",
  undo: "되돌리기",
  tryAgain: "다시 시도",
  openFile: "파일 열기",
  fewer: (label) => `${label} 하나 줄이기`,
  more: (label) => `${label} 하나 늘리기`,
  andMore: (count) => `…외 ${grouped(count)}개`,
  diskCount: (disks) => `원판 ${disks}개`,
  moveCount: (moves) => `이동 ${moves}번`,
  duration,
  inWords,
  pegHolds: (name, disks) =>
    disks ? `${thePeg(name)}, 아래부터: ${disks}.` : `${은(thePeg(name))} 비어 있습니다.`,
  theField: (label) => `‘${label}’ 칸의`,
  problem: (name, text, expected) =>
    `${name} 값은 ${expectation(expected)} 합니다.${text ? ` 입력한 값: “${text}”` : ""}`,
  backToGame: "하던 게임으로 돌아가기",
  cutWork: "링크에 담긴 내용을 열 수 없습니다. 링크가 중간에 잘렸을 수 있으니 다시 받아 보세요.",
  newerLink: "더 새로운 버전에서 만든 링크라서 일부가 적용되지 않았을 수 있습니다.",
  failure: {
    title: "하노이의 탑을 시작하지 못했습니다",
    noWasm:
      "이 브라우저에 WebAssembly가 없거나 꺼져 있습니다. 기능을 켜거나 최신 Chrome, Edge, Firefox, Safari에서 열어 주세요.",
    blockedWasm:
      "이 사이트의 콘텐츠 보안 정책(CSP)이 WebAssembly를 막고 있습니다. 사이트 관리자가 script-src에 'wasm-unsafe-eval'을 추가하면 됩니다.",
    blockedWorker:
      "이 사이트의 콘텐츠 보안 정책(CSP)이 백그라운드 워커를 막고 있습니다. 사이트 관리자가 “worker-src blob:”을 추가하면 됩니다.",
    missing: (file) => `${file} 파일을 불러오지 못했습니다. hanoi.js와 같은 폴더에 있어야 합니다.`,
    notUtf8: (file) => `${file} 파일은 UTF-8로 저장된 것이 아니어서 열지 않았습니다.`,
    notTaken: (file) =>
      `${file} 파일을 열지 않았습니다. 파일은 ‘검사’, ‘내 코드’, ‘측정’, ‘연습 → 교수자용’에서 열 수 있습니다.`,
    deadWorker: "백그라운드 작업이 응답 없이 멈췄습니다. 다시 시도해 주세요.",
    otherBuild: (file) =>
      `${file} 파일의 버전이 hanoi.js와 다릅니다. 페이지를 새로 고쳐 보고, 그래도 같으면 모든 파일을 같은 빌드의 것으로 바꿔 주세요.`,
    other:
      "문제가 생겼습니다. 페이지를 새로 고쳐 보고, 같은 일이 반복되면 아래 내용을 알려 주세요.",
  },
  hand: {
    goal: "목표",
    how: "원판을 끌어다 놓거나, 집을 기둥과 놓을 기둥을 차례로 고르세요.",
    notAllowed: "이 규칙으로는 그 기둥으로 옮길 수 없습니다.",
    pickUp: (name) => `${peg(name)}에서 집기`,
    putDown: (name) => `${toPeg(name)} 옮기기`,
    emptyPeg: "그 기둥에는 집을 원판이 없습니다.",
    ontoSmaller: (disk, onto) => `원판 ${은(disk)} 더 작은 원판 ${onto} 위에 놓을 수 없습니다.`,
    restart: "처음부터",
    made: (moves) => `${moves}회 이동`,
  },
};
