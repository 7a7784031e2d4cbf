import type { timing as english } from "../en/timing";

const 배 = (times: string): string => times.replace("×", "배");

export const timing: typeof english = {
  title: "원판이 하나 늘면 시간은 두 배",
  invitation: "‘측정’을 누르면 이 기기에서 점점 큰 탑을 직접 풀어 봅니다.",
  starting: "준비 중…",
  measuring: (series) => `측정 중: ${series}…`,
  finding: (gap, least, most) =>
    `이동 한 번의 비용은 ${배(gap)}까지 차이 나지만, 원판이 하나 늘 때마다 시간은 모두 ${least === most ? 배(least) : `${배(least)}~${배(most)}`}가 됩니다.`,
  compare: "비교",
  measure: "측정",
  cancel: "취소",
  progress: "측정 진행률",
  failed: (detail) => `측정하지 못했습니다: ${detail}`,
  budget: "방법당 시간",
  axis: "시간 축",
  axes: { log: "로그", linear: "선형" },
  references: "n, n², 2ⁿ (한 단계에 1 ns)",
  sizeAxis: "원판 수 (n)",
  plotLabel: "원판 수에 따른 측정 시간. 같은 값이 아래 표에도 있습니다.",
  perDisk: (growth) => `원판당 ${배(growth)}`,
  columns: ["방법", "원판당 증가율", "이동당 시간", "64개 (추정)"],
  reading:
    "점은 측정값이고 선은 거기에 맞춘 c·2ⁿ입니다. 증가율은 2라고 가정하지 않고 따로 구합니다.",
  series: {
    wasm: "재귀 (wasm)",
    javascript: "재귀 (JavaScript)",
    bits: "비트 공식 (wasm)",
    blocks: "블록 복사 (wasm)",
    textEach: "이동마다 출력",
    textBuffer: "모아서 한 번에 출력",
    own: "내 프로그램",
  },
  classroom: {
    title: "교실 실험",
    about: "이동을 하나씩 출력하면서 두 탑의 시간을 잽니다. 시간의 비가 이동 횟수의 비와 같을까요?",
    sizes: ["첫째", "둘째"],
    ratio: "비율",
    exact: "이동 횟수",
    measured: "측정 시간",
  },
  variants: {
    title: "규칙을 바꾸면 어떻게 될까?",
    columns: ["규칙", "64번째 원판의 배율", "원판 64개의 이동 횟수"],
    short: {
      classic: "기본",
      four: "기둥 4개",
      five: "기둥 5개",
      six: "기둥 6개",
      adjacent: "이웃만",
      cyclic: "한 방향",
    },
    about:
      "정확한 이동 횟수이며, 시간도 이를 따라갑니다. 이동을 제한하면 지수의 밑이 3이나 약 2.73으로 커집니다. 기둥이 하나만 늘어도 더는 지수적으로 늘지 않습니다.",
  },
  own: {
    title: "내 프로그램",
    about: "한 줄에 원판 수와 걸린 시간을 하나씩 적어 붙여 넣으세요.",
    unit: "단위가 없는 시간은",
    read: (sizes, first, firstTime, last, lastTime) =>
      `크기 ${sizes}가지를 그렸습니다: n = ${first}에 ${firstTime}${sizes > 1 ? `부터 n = ${last}에 ${lastTime}까지` : ""}.`,
    skipped: (line, text, cause) => `${line}번 줄(“${text}”)은 뺐습니다. ${cause}.`,
    tooLong: (most) => `${most}자를 넘습니다. 시간이 적힌 줄만 붙여 넣어 주세요.`,
    causes: {
      unreadable: "원판 수와 시간이 모두 있어야 합니다",
      manyNumbers: "수가 셋 이상입니다. 맨 위에 n, time처럼 열 이름을 적어 주세요",
      size: "n은 1부터 100까지의 정수여야 합니다",
      zero: "시간이 0이면 타이머로 잴 수 없을 만큼 짧다는 뜻입니다",
      ambiguous: "쉼표가 천 단위 구분인지 소수점인지 알 수 없습니다",
    },
  },
  data: {
    title: "데이터와 측정 방법",
    columns: ["원판", "이동 횟수", "중앙값", "최소 – 최대", "직전 크기 대비", "이동당 시간"],
    method: [
      "각 방법은 워밍업을 거친 뒤 백그라운드 워커에서 실행됩니다. 작은 탑은 브라우저 타이머의 한 눈금보다 빨리 끝나므로, 표본 하나가 15눈금 이상이 되도록 반복합니다. 점은 표본 다섯 개의 중앙값이고 막대는 그 범위입니다. 탭이 가려진 동안 잰 표본은 버립니다.",
      "실행할 때마다 모든 이동으로 체크섬을 만들어 점화식으로 구한 값과 비교하므로, 계산을 건너뛸 수 없습니다. 곡선은 원판 수가 가장 많은 측정값 8개에 맞춥니다.",
      "브라우저에는 표준 출력이 없습니다. 여기서 ‘출력’은 바이트를 메시지 채널로 보내고 반대쪽에서 읽는 것을 뜻합니다. 이동마다 한 번씩 보내거나, 전체를 모아 한 번에 보냅니다.",
    ],
  },
};
