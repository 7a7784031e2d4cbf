/** What the worker tells of the job. */
export const given: { stdin: string; isHanoi: boolean; seed: number } = Reflect.get(
  globalThis,
  "given",
);
