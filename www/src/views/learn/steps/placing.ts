// One call's pegs, as the student places them, really run on two disks.

import type { Move, Role } from "#bindings";
import type { Animated } from "../../../kit/clock";
import { Hand } from "../../../tower/hand/hand";
import { type Pegs, THREE } from "../../../tower/listing/functions";
import { towerOf } from "../doing";
import { ROLES } from "../pictures/boards";

type Way = Omit<Move, "disk">;

export const RIGHT_PEGS: Pegs[] = [
  ["src", "dst", "via"],
  ["via", "src", "dst"],
];
const OWN_MOVE: Way = { from: 0, to: 2 };
/** Before each move, so that the eye can follow. */
const PAUSE_SECONDS = 0.8;

export class Placing implements Animated {
  /** The name of the caller's peg that each of the friend's roles is given. */
  given: Partial<Record<Role, string>> = {};
  hand: Hand;
  /** The move that was refused. */
  attempt: Way | undefined;
  #due: Way[] = [];
  #waited = 0;

  constructor(readonly call: 0 | 1) {
    this.hand = this.#before();
  }

  get isFull(): boolean {
    return ROLES.every((role) => this.given[role]);
  }

  get isOver(): boolean {
    return this.isFull && this.#due.length === 0;
  }

  get mistake(): "empty" | "blocks" | "takesYours" | "strays" | undefined {
    const [from, , to] = RIGHT_PEGS[this.call] as Pegs;
    if (this.given.from !== from)
      return this.call === 1 && this.given.from === "dst" ? "takesYours" : "empty";
    if (this.given.to !== to) return this.call === 0 ? "blocks" : "strays";
    return undefined;
  }

  get moving(): boolean {
    return this.#due.length > 0 || this.hand.moving;
  }

  pegOf(role: Role): number {
    return THREE.indexOf(this.given[role] ?? "");
  }

  /** With two disks the friend has one, so the whole call is one move. */
  place(role: Role, name: string): void {
    this.given = { ...this.given, [role]: name };
    if (!this.isFull) return;
    const friends = { from: this.pegOf("from"), to: this.pegOf("to") };
    this.#due = this.call === 0 ? [friends, OWN_MOVE] : [friends];
  }

  clear(): void {
    this.given = {};
    this.hand = this.#before();
    this.attempt = undefined;
    this.#due = [];
    this.#waited = 0;
  }

  tick(seconds: number): void {
    this.hand.tick(seconds);
    if (this.#due.length === 0) return;
    this.#waited += seconds;
    if (this.#waited < PAUSE_SECONDS) return;
    const way = this.#due.shift() as Way;
    this.#waited = 0;
    this.hand.touch(way.from);
    if (!this.hand.broken) this.hand.touch(way.to);
    if (!this.hand.broken) return;
    this.attempt = way;
    this.#due = [];
  }

  #before(): Hand {
    const hand = new Hand(towerOf(2));
    if (this.call === 1) for (const to of [1, 2]) hand.play(0, to);
    return hand;
  }
}
