import type * as english from "../en/share";

export const share: typeof english.share = {
  ways: { link: "링크", iframe: "iframe", script: "스크립트", file: "파일", figures: "그림" },
  about: {
    link: "지금 보는 화면 그대로 열립니다.",
    iframe: "Moodle, Canvas, 블로그처럼 스크립트를 넣을 수 없는 곳에 쓰세요.",
    script: "직접 만든 페이지나 슬라이드에 쓰세요. hanoi.js를 복사해 함께 두면 바뀔 일이 없습니다.",
    file: "지금 설정을 담은 HTML 파일 하나입니다. 네트워크 없이도 열립니다.",
    figures: "‘보기’ 화면의 지금 모습을 슬라이드나 유인물용 그림으로 저장합니다.",
  },
  controls: "조작 버튼",
  controlKinds: { full: "모두", basic: "재생만", none: "없음" },
  boardOnly: "탑만 표시",
  autoplay: "자동 재생",
  loop: "반복",
  local: "이 주소는 이 컴퓨터에서만 열립니다. 다른 사람에게 주려면 ‘파일’을 고르세요.",
  noAddress: "이 사본에는 주소가 없습니다. ‘스크립트’나 ‘파일’을 고르세요.",
  saveFile: "HTML 파일 하나로 내려받기",
  savedWithout: (files) => `저장했지만 ${files} 파일은 불러오지 못해 빠졌습니다.`,
  making: (name) => `${name} 만드는 중…`,
  gifMoves: "움직이는 그림에 담을 이동",
  gifLimit: (most) => `GIF에는 이동을 ${most}번까지 담을 수 있습니다.`,
  worksheet: "학습지와 정답",
  worksheetLimit: (most) => `학습지는 옮길 원판이 1~${most}개일 때 만들 수 있습니다.`,
};

export const worksheet: typeof english.worksheet = {
  title: "학습지",
  key: "정답",
  name: "이름",
  disk: "원판",
  moves: (count) => `프로그램을 손으로 따라가며 ${count}번째 이동까지 적으세요.`,
  board: (move) => `${move}번째 이동을 마친 뒤의 모습을 그리세요.`,
  stack: (move) => `${move}번째 이동 중에 열려 있는 호출을 바깥쪽부터 인자와 함께 적으세요.`,
  counts: "T(n)은 원판 n개를 옮기는 횟수입니다. 표를 채우세요.",
  recurrence: "T(n)의 점화식을 쓰고, 할 수 있다면 풀어 보세요.",
};
