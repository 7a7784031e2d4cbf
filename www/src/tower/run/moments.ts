// When in a run each move was made: when it was printed, or else when it was gathered.

import type { RunEvent } from "./events";

function byPrinting(events: RunEvent[], answer: string, ends: Uint32Array): number[] {
  const encoder = new TextEncoder();
  let [characters, bytes, printed] = [0, 0, 0];
  return events.map((event) => {
    if (event.kind !== "print") return printed;
    bytes += encoder.encode(answer.slice(characters, event.end)).length;
    characters = event.end;
    while ((ends[printed] ?? Infinity) <= bytes) printed += 1;
    return printed;
  });
}

/** For each event, whether it is in a function that calls itself, or in one called from there. */
function inRecursion(events: RunEvent[]): boolean[] {
  const recurring = new Set<string>();
  const walk = (): boolean[] => {
    const open: string[] = [];
    return events.map((event) => {
      if (event.kind === "return") open.pop();
      if (event.kind === "call" && open.includes(event.name)) recurring.add(event.name);
      if (event.kind === "call") open.push(event.name);
      return open.some((name) => recurring.has(name));
    });
  };
  // The first walk finds out which functions those are.
  walk();
  return walk();
}

/** The places of the events that gather. With none of `apart` between them, several count as the last. */
function gatherings(events: RunEvent[], apart: RunEvent["kind"][]): number[] {
  const places: number[] = [];
  let isSame = false;
  for (const [place, { kind }] of events.entries()) {
    if (apart.includes(kind)) isSame = false;
    if (kind !== "keep" && kind !== "join") continue;
    if (isSame) places.pop();
    places.push(place);
    isSame = true;
  }
  return places;
}

/** The event that gathered each move, if some way of counting them gives one for every move. */
function byGathering(events: RunEvent[], moves: number): number[] | undefined {
  const keeps = [...events.keys()].filter((place) => events[place]?.kind === "keep");
  // One more is the total, kept first.
  if (keeps.length === moves || keeps.length === moves + 1) return keeps.slice(-moves);
  const inside = inRecursion(events);
  // A move may be put together from pieces: in one statement, or in all between two calls.
  const ways = [
    gatherings(events, ["line", "call", "return"]),
    gatherings(events, ["call", "return"]),
  ];
  return [...ways.map((places) => places.filter((place) => inside[place])), ...ways].find(
    ({ length }) => length === moves,
  );
}

/** For each event, whether it is in a recursion that makes none of these moves. */
export function inOtherSolutions(events: RunEvent[], made: number[]): boolean[] {
  const inside = inRecursion(events);
  const others = inside.map(() => false);
  for (let start = inside.indexOf(true); start >= 0; ) {
    // The return from the outermost call. There is none if the run ended inside it.
    const end = inside.indexOf(false, start);
    if (end < 0) break;
    if (made[start] === made[end]) others.fill(true, start, end + 1);
    start = inside.indexOf(true, end);
  }
  return others;
}

/** For each event, how many moves have been made once it has happened. */
export function movesMadeBy(events: RunEvent[], answer: string, ends: Uint32Array): number[] {
  const printed = byPrinting(events, answer, ends);
  const places = ends.length > 0 ? byGathering(events, ends.length) : undefined;
  // What is kept while the moves are being printed is something else, such as the pegs.
  if (!places || printed[places.at(-1) ?? 0] !== 0) return printed;
  let made = 0;
  return events.map((_, place) => (places[made] === place ? ++made : made));
}
