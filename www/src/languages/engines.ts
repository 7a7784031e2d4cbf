// Starting a language's engine, and saying why that failed.

import { loadPart } from "../kit/parts";
import { troubleText } from "../kit/trouble";
import type { Strings } from "../locales";
import { LANGUAGES, type Runnable } from ".";
import { ENGINE_BLOCKED, ENGINE_DIED, type Engine } from "./run";

export async function startEngine(language: Runnable): Promise<Engine> {
  const { part } = LANGUAGES[language].runner;
  return (await loadPart<{ start(language: Runnable): Engine }>(part)).start(language);
}

export function engineTrouble(strings: Strings, error: Error): string {
  if (error.name === ENGINE_BLOCKED) return `${strings.code.blocked} (${error.message})`;
  return error.name === ENGINE_DIED ? strings.failure.deadWorker : troubleText(strings, error);
}
