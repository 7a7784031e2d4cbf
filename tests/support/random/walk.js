// Runs in the page, before hanoi.js: a random walk over one element, judged after every action.

import { seeded } from "../oracle.js";
import { actionsOn } from "./actions.js";
import { takeFrames, takeLayout } from "./frames.js";
import { judge } from "./judge.js";
import { screenOf } from "./screen.js";

const REMEMBERED = 12;

const [showFrame, layOut] = [takeFrames(), takeLayout()];
const errors = [];
addEventListener("error", ({ error, message }) => errors.push(error ?? new Error(message)));
addEventListener("unhandledrejection", ({ reason }) => errors.push(reason));

/** Returns how many screens got each kind of comparison, and the first fault. */
globalThis.walk = async (seed, count) => {
  const tower = document.querySelector("hanoi-tower");
  await tower.ready;
  const quizzes = seeded(-seed);
  Math.random = () => quizzes(2 ** 30) / 2 ** 30;
  const act = actionsOn(tower, seeded(Math.imul(seed, 0x9e3779b1)), showFrame);
  const [trail, compared] = [[], {}];
  await layOut();
  let screen = screenOf(tower);
  for (let index = 1; index <= count; index++) {
    try {
      const [name, check] = await act(screen);
      trail.push(name);
      await layOut();
      if (errors.length > 0) throw errors[0];
      screen = screenOf(tower);
      const kind = judge(screen);
      compared[kind] = (compared[kind] ?? 0) + 1;
      if (check) check(screen);
    } catch (error) {
      const story = [...trail.slice(-REMEMBERED), tower.outerHTML];
      return { compared, fault: [`action ${index}: ${error}`, error.stack, ...story].join("\n") };
    }
    // Scripts, files and workers answer only between tasks.
    if (index % 10 === 0) {
      await new Promise((resolve) => setTimeout(resolve));
      await layOut();
      screen = screenOf(tower);
    }
  }
  return { compared };
};
