import type { Context } from "./model";
import type { TowerSource, TowerTrace } from "./trace";

export function namesOn({ model }: Context, { names, puzzle }: TowerTrace): readonly string[] {
  return names ?? model.names.slice(0, puzzle.pegs ?? 3);
}

/** Every row of every panel asks, so each trace's is kept until something changes. */
const sources = new WeakMap<TowerTrace, { revision: number; source: TowerSource }>();

/** A trace's code, as the element's settings have it written. */
export function sourceOf(context: Context, trace: TowerTrace): TowerSource {
  const { model, strings, revision } = context;
  const known = sources.get(trace);
  if (known?.revision === revision) return known.source;
  const source = trace.source({ ...model.settings, names: namesOn(context, trace), strings });
  sources.set(trace, { revision, source });
  return source;
}
