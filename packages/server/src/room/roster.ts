// A seat belongs to a person, who is known by their ticket. Within one match it is never anyone else's.
import { randomBytes } from "node:crypto";
import type { Link } from "./link.ts";

/** So many of those who have left are remembered, besides the present match's players. */
const REMEMBERED = 32;

export interface Person {
  readonly ticket: string;
  /** Counts the arrivals. */
  readonly number: number;
  name: string;
  ready: boolean;
  /** A spectator has none. One who has left keeps theirs, as the one to come back to. */
  seat: number | undefined;
  /** A spectator who did not ask to be one gets the next free seat. */
  wantsToWatch: boolean;
  /** `undefined` while their place is held. */
  link: Link | undefined;
  awaySince: number;
}

export function nameOf({ name, seat }: Person): string {
  return name || (seat === undefined ? "A spectator" : `Player ${seat + 1}`);
}

/** Who is in a room, and where they sit. */
export class Roster {
  /** In order of their first arrival. */
  present: Person[] = [];
  /** By seat, who has played in the present match. */
  cast: (Person | undefined)[] = [];
  readonly #seats: readonly number[];
  readonly #maxSpectators: number;
  #gone: Person[] = [];
  #arrivals = 0;

  constructor(seats: number, maxSpectators: number) {
    this.#seats = [...Array(seats).keys()];
    this.#maxSpectators = maxSpectators;
  }

  get seated(): (Person | undefined)[] {
    return this.#seats.map((seat) => this.present.find((person) => person.seat === seat));
  }

  get spectators(): Person[] {
    return this.present.filter(({ seat }) => seat === undefined);
  }

  isPlaying(person: Person): boolean {
    return person.seat !== undefined && this.cast[person.seat] === person;
  }

  /** `ticket` is a stranger's, and may be anything. */
  find(ticket: unknown): Person | undefined {
    return [...this.present, ...this.#gone, ...this.cast].find((person) => person && person.ticket === ticket);
  }

  /** A name that another has gets a number, so that "Bob wins" and "Bob has left" can mean only one. */
  rename(person: Person, name: string): void {
    const taken = [...this.present, ...this.cast].flatMap((other) => (other && other !== person ? other.name : []));
    person.name = name;
    for (let number = 2; name && taken.includes(person.name); number++) person.name = `${name} ${number}`;
  }

  newcomer(code: string): Person {
    const [ticket, number] = [`${code}:${randomBytes(16).toString("hex")}`, this.#arrivals++];
    return {
      ticket,
      number,
      name: "",
      ready: false,
      seat: undefined,
      wantsToWatch: false,
      link: undefined,
      awaySince: 0,
    };
  }

  /** Into a seat, or else among the spectators. False if there is no space. */
  admit(person: Person): boolean {
    const seat = this.freeSeatFor(person);
    if (seat === undefined && !this.hasSpaceToWatch) return false;
    Object.assign(person, { seat, wantsToWatch: false });
    this.#gone = this.#gone.filter((other) => other !== person);
    this.present = [...this.present, person].sort((a, b) => a.number - b.number);
    return true;
  }

  remove(person: Person): void {
    this.present = this.present.filter((other) => other !== person);
    this.#gone = [...this.#gone, person].slice(-REMEMBERED);
  }

  get hasSpaceToWatch(): boolean {
    return this.spectators.length < this.#maxSpectators;
  }

  /** Their own, or else one that nobody has played in, or else any. */
  freeSeatFor(person: Person): number | undefined {
    const { seated, cast } = this;
    const free = this.#seats.filter((seat) => !seated[seat]);
    const unplayed = free.filter((seat) => !cast[seat]);
    return (
      free.find((seat) => cast[seat] === person) ??
      unplayed.find((seat) => seat === person.seat) ??
      unplayed[0] ??
      free[0]
    );
  }
}
