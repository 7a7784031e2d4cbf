// The starters and the gallery of each language. Some come with its engine, to keep the page light.

import { loadPart } from "../kit/parts";
import { LANGUAGES, type Runnable } from ".";
import { type Examples, GALLERY_NAMES, type Runner } from "./language";

type ByLanguage = Partial<Record<Runnable, Examples>>;

const loaded: ByLanguage = {};

const runnerOf = (language: Runnable): Runner => LANGUAGES[language].runner;

/** Undefined until they are loaded. */
export const examplesOf = (language: Runnable): Examples | undefined =>
  runnerOf(language).examples ?? loaded[language];

export async function loadExamples(language: Runnable): Promise<void> {
  const { examples } = await loadPart<{ examples: ByLanguage }>(runnerOf(language).part);
  Object.assign(loaded, examples);
}

/** Which of the gallery's programs a source is. */
export const galleryNameOf = (language: Runnable, source: string) =>
  GALLERY_NAMES.find((name) => examplesOf(language)?.gallery[name].source === source);

export const isExample = (language: Runnable, source: string): boolean =>
  [runnerOf(language).first, ...Object.values(examplesOf(language)?.starters ?? {})].includes(
    source,
  ) || galleryNameOf(language, source) !== undefined;
