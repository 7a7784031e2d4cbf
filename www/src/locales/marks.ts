// The lesson's sentences may hold {code}, $mathematics$, a *new term*, and coloured words.

import type { Role } from "#bindings";

/** No peg's name has a control character, so a name between these is never taken for a mark. */
export const [EDGE, AFTER_ROLE] = ["\x01", "\x02"];

export const inked = (role: Role, text: string): string => EDGE + role + AFTER_ROLE + text + EDGE;

/** Pegs as a sentence names them, each in the colour of its role. */
export type Pegs = Record<Role, string>;

/** What an option says, and what is said to whoever chooses it. */
export type Option = [label: string, reply: string];

export const option = (label: string, reply: string): Option => [label, reply];
