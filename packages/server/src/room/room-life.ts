// One room's life: a lobby, a match, and rematches. It owns no socket and reads no clock.
import { FormatError } from "carom";
import { isRecord } from "../../../core/src/internal.ts";
import * as protocol from "../../../net/src/internal.ts";
import { LONGEST_PHASE_MINUTES } from "../limits.ts";
import { areOffered, firstOptions } from "./choices.ts";
import type { Link } from "./link.ts";
import { Match } from "./match.ts";
import { tidyName } from "./names.ts";
import type { CustomRoomRules } from "./referee.ts";
import { nameOf, type Person, Roster } from "./roster.ts";

const FULL = "That room is full. A player who has lost their connection keeps their seat for a minute.";
/** A tab that is open answers a probe in this time. */
const PROBE_MS = 2000;
/** From the making of a room until its maker must have connected. */
const OPENING_MS = 20_000;

/** It waits for its first receipt, and to learn whether the browser's other tabs are still there. */
interface Arrival {
  readonly link: Link;
  readonly hello: Partial<protocol.Hello>;
  readonly spares: readonly Person[];
  readonly since: number;
}

export class RoomLife {
  /** In milliseconds. */
  now = 0;
  isClosed = false;
  readonly #game: string;
  readonly #code: string;
  readonly #rules: Required<CustomRoomRules>;
  readonly #roster: Roster;
  #arrivals: Arrival[] = [];
  #options: protocol.Lobby["options"];
  #phase: protocol.Lobby["phase"] = "waiting";
  #phaseBegan = 0;
  #round = 0;
  #match: Match | undefined;
  #startsAt: number | undefined;
  #toldStartsIn: number | null = null;
  /** It stays open until then, though nobody is in it. */
  #keptUntil = OPENING_MS;
  /** Whose invitation it is kept open as. */
  #keptFor: Person | undefined;

  constructor(game: string, code: string, rules: Required<CustomRoomRules>) {
    this.#game = game;
    this.#code = code;
    this.#rules = rules;
    this.#roster = new Roster(rules.players, rules.spectators);
    this.#options = firstOptions(rules.choices);
  }

  /** Of the match that has ended. */
  get replay(): Uint8Array | undefined {
    return this.#match?.replay;
  }

  /** It is only an invitation, whose maker has been away for a while. */
  get isDeserted(): boolean {
    return this.#roster.present.length === 0 && this.now > OPENING_MS;
  }

  knows(ticket: unknown): boolean {
    return this.#roster.find(ticket) !== undefined;
  }

  /** `hello` is a stranger's, and may hold anything. */
  arrive(link: Link, hello: Partial<protocol.Hello>): void {
    const tickets = Array.isArray(hello.spareTickets) && !this.knows(hello.ticket) ? hello.spareTickets : [];
    const spares = tickets.flatMap((ticket) => this.#roster.find(ticket) ?? []);
    for (const spare of spares) spare.link?.probe();
    this.#arrivals.push({ link, hello, spares, since: this.now });
  }

  /** Its socket has closed. If that was not on purpose, the place is held. */
  depart(link: Link, isOnPurpose: boolean): void {
    const person = this.#personAt(link);
    if (!person) return;
    this.#unlink(person);
    if (isOnPurpose) this.#giveUp(person);
    else if (this.#round === 0 && !this.#keptFor) {
      [this.#keptFor, this.#keptUntil] = [person, this.now + protocol.INVITATION_MS];
    }
    person.awaySince = this.now;
    this.#review();
  }

  receive(link: Link, bundle: Uint8Array): void {
    const tag = protocol.tagOf({ round: this.#round, seat: this.#personAt(link)?.seat ?? -1 });
    try {
      for (const bytes of protocol.readBundle(bundle, tag)) this.#match?.receive(link, bytes);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.expel(link, error.message);
    }
  }

  expel(link: Link, reason: string): void {
    link.part(`The server refused what this game sent. ${reason}`);
    this.depart(link, true);
  }

  /** `wish` is a stranger's too. What cannot be granted now is ignored, as the lobby may have changed on its way. */
  grant(link: Link, wish: unknown): void {
    const person = this.#personAt(link);
    if (!person || !isRecord(wish)) return;
    const isInMatch = this.#phase === "playing" && this.#roster.isPlaying(person);
    if ("name" in wish && !isInMatch) this.#roster.rename(person, tidyName(wish.name));
    if ("watching" in wish && !isInMatch) this.#setWatching(person, wish.watching === true);
    if ("ready" in wish) person.ready = wish.ready === true && person.seat !== undefined;
    if ("options" in wish && person === this.#roster.present[0] && this.#phase !== "playing") {
      if (!areOffered(this.#rules.choices, wish.options)) this.expel(link, "The room does not offer that option.");
      else this.#choose(wish.options);
    }
    this.#review();
  }

  beat(now: number): void {
    this.now = now;
    if (this.#arrivals.length > 0) this.#settleArrivals();
    for (const person of this.#roster.present) {
      if (person.link?.isClosed) this.depart(person.link, false);
      else if (!person.link && now - person.awaySince > protocol.HELD_MS) {
        this.#giveUp(person);
        this.#review();
      }
    }
    if (this.#startsIn !== this.#toldStartsIn) this.#review();
    const isPlaying = this.#phase === "playing";
    // One that is over still answers. One that all its players have left stands still.
    if (isPlaying || this.#match?.referee.over) this.#match?.referee.update(now);
    if (isPlaying && this.#match?.referee.over) this.#endMatch();
    else if (isPlaying && this.#match?.referee.isFull) {
      this.close("This match is as long as a replay can be, so this room has closed.");
    } else if (now - this.#phaseBegan > LONGEST_PHASE_MINUTES * 60_000) {
      const what = isPlaying ? "A match may last" : "A room waits";
      this.close(`${what} ${LONGEST_PHASE_MINUTES} minutes at most, so this room has closed.`);
    } else if (this.#roster.present.length === 0 && now > this.#keptUntil) this.close("This room has closed.");
  }

  close(reason: string): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#match?.shareReplay(this.#game);
    for (const { link } of [...this.#roster.present, ...this.#arrivals]) link?.part(reason);
  }

  #settleArrivals(): void {
    const roster = this.#roster;
    this.#arrivals = this.#arrivals.filter(({ link, hello, spares, since }) => {
      if (link.isClosed || link.heardAt === undefined) return !link.isClosed;
      const here = spares.filter((person) => roster.present.includes(person));
      const gone = spares.filter((person) => !here.includes(person));
      const held = here.filter((person) => !person.link);
      const silent = here.filter((person) => person.link && (person.link.heardAt ?? -1) < since);
      if (silent.length > 0 && !held.some(({ seat }) => seat !== undefined) && this.now - since < PROBE_MS) return true;
      const free = [...held, ...silent, ...gone];
      const spare =
        free.find((person) => roster.isPlaying(person)) ?? free.find(({ seat }) => seat !== undefined) ?? free[0];
      this.#welcome(link, roster.find(hello.ticket) ?? spare ?? roster.newcomer(this.#code), tidyName(hello.name));
      return false;
    });
  }

  #welcome(link: Link, person: Person, name: string): void {
    const roster = this.#roster;
    const isBack = roster.present.includes(person);
    const isInMatch = this.#phase === "playing" && roster.isPlaying(person);
    // One who only waits in this player's seat makes way.
    const waiter = isInMatch && !isBack ? roster.seated[person.seat as number] : undefined;
    if (waiter) roster.remove(waiter);
    if (!isBack && !roster.admit(person)) {
      link.part(FULL);
      return;
    }
    const isWaiterMoved = waiter !== undefined && roster.admit(waiter);
    if (waiter && !isWaiterMoved) {
      waiter.link?.part("The player whose seat this was has come back, so the room is full.");
      waiter.link = undefined;
    }
    person.link?.part("This game has been opened in another tab.");
    this.#unlink(person);
    person.link = link;
    this.#roster.rename(person, isBack || isInMatch ? person.name || name : name || person.name);
    if ((this.#keptFor ?? person) === person) [this.#keptFor, this.#keptUntil] = [undefined, 0];
    this.#enterMatch(person);
    if (isWaiterMoved) this.#enterMatch(waiter);
  }

  /** Tells everyone how things stand, and only then does this person get the match's bytes. */
  #enterMatch(person: Person): void {
    const [{ seat, link }, roster, round] = [person, this.#roster, this.#round];
    if (this.#phase === "playing" && seat !== undefined) roster.cast[seat] ??= person;
    this.#review();
    if (link && round === this.#round && (seat === undefined || roster.isPlaying(person)))
      this.#match?.connect(link, seat);
  }

  #unlink(person: Person): void {
    if (person.link) this.#match?.disconnect(person.link);
    person.link = undefined;
    person.ready = false;
  }

  #giveUp(person: Person): void {
    this.#roster.remove(person);
    if (this.#roster.isPlaying(person)) this.#match?.referee.vacate?.(person.seat as number);
  }

  #setWatching(person: Person, watching: boolean): void {
    const seat = watching ? undefined : (person.seat ?? this.#roster.freeSeatFor(person));
    if (watching && person.seat !== undefined && !this.#roster.hasSpaceToWatch) return;
    person.wantsToWatch = watching;
    if (seat === person.seat) return;
    this.#match?.disconnect(person.link as Link);
    Object.assign(person, { seat, ready: false });
    this.#enterMatch(person);
  }

  /** Nobody is held to a match that they did not agree to. */
  #choose(wanted: protocol.Lobby["options"]): void {
    if (Object.entries(wanted).every(([name, value]) => this.#options[name] === value)) return;
    this.#options = { ...this.#options, ...wanted };
    for (const person of this.#roster.present) person.ready = false;
  }

  /** A match that has lost too many of its players may be given up for a new one. */
  get #mayStart(): boolean {
    return this.#phase !== "playing" || this.#players.length < this.#rules.minPlayers;
  }

  get #players(): Person[] {
    return this.#roster.present.filter((person) => this.#roster.isPlaying(person));
  }

  get #startsIn(): number | null {
    return this.#startsAt === undefined ? null : Math.max(Math.ceil((this.#startsAt - this.now) / 1000), 0);
  }

  /** Starts or ends a match if it is time, and tells everyone how things stand. */
  #review(): void {
    const roster = this.#roster;
    if (this.#phase === "playing" && this.#players.length === 0) {
      this.#endMatch();
      return;
    }
    for (const person of this.#phase === "playing" ? [] : roster.spectators) {
      if (!person.wantsToWatch) person.seat = roster.freeSeatFor(person);
    }
    if (!this.#mayStart) for (const person of roster.present) person.ready = false;
    // Someone who is only reloading is not ready, and so is waited for.
    const seated = roster.seated.filter((person) => person !== undefined);
    const isAgreed = seated.length >= this.#rules.minPlayers && seated.every(({ ready }) => ready);
    this.#startsAt = isAgreed ? (this.#startsAt ?? this.now + 1000 * this.#rules.countIn) : undefined;
    if (this.#startsIn === 0) this.#startMatch();
    else this.#tellLobby();
  }

  #startMatch(): void {
    const roster = this.#roster;
    this.#match?.shareReplay(this.#game);
    this.#round++;
    this.#keptUntil = 0;
    this.#match = this.#startsAt = undefined;
    roster.cast = roster.seated;
    for (const person of roster.present) {
      person.ready = false;
      person.link?.sendReplay(undefined);
    }
    [this.#phase, this.#phaseBegan] = ["playing", this.now];
    this.#tellLobby();
    this.#match = new Match(this.#rules, this.#options);
    for (const { link, seat } of roster.present) if (link) this.#match.connect(link, seat);
  }

  #endMatch(): void {
    this.#match?.end(this.#game);
    [this.#phase, this.#phaseBegan] = ["over", this.now];
    this.#review();
  }

  #tellLobby(): void {
    const [roster, { minPlayers, choices, spectators: maxSpectators }] = [this.#roster, this.#rules];
    const memberOf = (person: Person): protocol.Member => ({
      name: nameOf(person),
      ready: person.ready,
      connected: person.link !== undefined,
      playing: roster.isPlaying(person),
    });
    this.#toldStartsIn = this.#startsIn;
    const shared = {
      phase: this.#phase,
      round: this.#round,
      startsIn: this.#startsIn,
      minPlayers,
      members: roster.seated.map((person) => (person ? memberOf(person) : null)),
      names: Array.from(roster.cast, (person, seat) => (person ? nameOf({ ...person, seat }) : null)),
      spectators: roster.spectators.map(nameOf),
      maxSpectators,
      choices,
      options: this.#options,
      isAbandoned: this.#phase === "over" && !this.#match?.referee.over,
      result: this.#match?.result ?? null,
    };
    for (const [index, { link, seat = -1, ticket }] of roster.present.entries()) {
      link?.send(protocol.LOBBY, {
        lobby: { ...shared, seat, isLeader: index === 0 } satisfies protocol.Lobby,
        ticket,
      });
    }
  }

  #personAt(link: Link): Person | undefined {
    return this.#roster.present.find((person) => person.link === link);
  }
}
