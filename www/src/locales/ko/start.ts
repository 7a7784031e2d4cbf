import type { start as english } from "../en/start";
import { 배 } from "./amounts";
import { 을 } from "./particles";
import { fromTo } from "./pegs";

export const start: typeof english = {
  title: "재귀가 퍼즐을 푸는 모습을 보세요",
  rules: (from, to) =>
    `원판을 하나씩 ${fromTo(from, to)} 옮깁니다. 작은 원판 위에는 놓을 수 없습니다. 직접 옮겨 보세요.`,
  onTheWay: (made, left) => `지금까지 ${made}번, 앞으로 최소 ${left}번`,
  holding: (disk) => `원판 ${을(disk)} 놓을 기둥을 고르세요.`,
  growth: "원판이 하나 늘면 할 일은 두 배",
  moves: (disks) => `${disks}개의 이동 횟수`,
  doubled: (moves) => `${moves}의 두 배 더하기 1`,
  byHand: (time) => `1초에 하나씩이면 ${time}`,
  time: "기기의 계산 시간",
  ratio: (times, disks) => `${disks}개일 때의 ${배(times)}`,
  plot: "이 기기가 모든 이동을 계산하는 데 걸린 시간을 원판 수별로, 두 배씩 커지는 곡선과 함께 그린 그래프.",
  ways: {
    learn: { title: "원리 배우기", about: "규칙에서 나만의 재귀 함수까지 약 30분" },
    watch: { title: "코드 따라가기", about: "호출과 반환을 한 줄씩, 앞으로도 뒤로도" },
    code: { title: "내 코드 실행하기", about: "내 Python·C·C++·Java·JS 코드로 원판 옮기기" },
  },
};
