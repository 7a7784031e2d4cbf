import type { learn as english } from "../../en/learn";
import { peg } from "../pegs";
import { appendix } from "./appendix";
import { cost } from "./cost";
import { idea } from "./idea";
import { program } from "./program";

export const learn: typeof english = {
  previous: "이전",
  next: "다음",
  resume: "이어 하기",
  resumeAt: (title) => `‘${title}’부터 이어 하기`,
  contents: "목차",
  parts: {
    idea: "재귀 발견하기",
    program: "코드로 옮기기",
    cost: "증명하고 세어 보기",
    beyond: "한 걸음 더",
    appendix: "부록",
  },
  taskOf: (task, all) => `이 단계의 과제 ${all}개 중 ${task}번째`,
  again: "다시 측정",
  done: "완료",
  ticks: "과제를 모두 직접 해낸 단계에만 ✓가 붙습니다.",
  notKept: "이 브라우저에는 진도가 저장되지 않습니다. 페이지를 닫으면 사라집니다.",
  clear: "진도 지우기",
  restore: "지웠습니다. 되살리기",
  held: (name) => `${peg(name)}에서 집었습니다. 놓을 기둥을 고르세요.`,
  peg,
  ...idea,
  ...program,
  ...cost,
  ...appendix,
};
