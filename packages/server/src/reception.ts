// Decides where a player goes: into a room of this process, by way of Colyseus, or on to another process.
import type { IncomingMessage } from "node:http";
import { createAuthContext, matchMaker } from "@colyseus/core";
import { messageOf } from "../../core/src/internal.ts";
import { ELSEWHERE, FINAL, type Hello, NO_GAME, NO_ROOM, REFUSAL } from "../../net/src/internal.ts";
import type { Allowances } from "./allowances.ts";
import type { Directory, Peer } from "./directory.ts";
import type { OpenRoom } from "./room/match-room.ts";

/** As Colyseus's client reads it. */
export interface Answer {
  readonly status: number;
  readonly body: object;
}

const UNAVAILABLE = 503;
/** A new room is passed on at most so many times. */
const MAX_HOPS = 3;

export const TOO_MANY: Answer = refusal(429, "Too many tries. Wait a minute, and try again.");

export function refusal(status: number, words: string, prefix: string = REFUSAL): Answer {
  return { status, body: { code: status, error: prefix + words } };
}

export class Reception {
  /** By code. */
  readonly rooms = new Map<string, OpenRoom>();
  directory: Directory | undefined;
  isStopping = false;
  readonly #allowances: Allowances;
  readonly #maxRooms: number;
  /** Each waits for the last, so that none counts the rooms while another is being made. */
  #lastCreation: Promise<unknown> = Promise.resolve();

  constructor(allowances: Allowances, maxRooms: number) {
    this.#allowances = allowances;
    this.#maxRooms = maxRooms;
  }

  async create(request: IncomingMessage, type: string, hello: Partial<Hello>): Promise<Answer> {
    if (!(await this.#allowances.allowsTry(request))) return TOO_MANY;
    if (!Object.hasOwn(matchMaker.getAllHandlers(), type)) return refusal(FINAL, NO_GAME);
    const creation = this.#lastCreation.then(() => this.#place(type, hello));
    this.#lastCreation = creation.catch(() => {});
    const answer = await creation;
    if ("roomId" in answer.body) await this.directory?.add(answer.body.roomId as string);
    return answer;
  }

  async join(request: IncomingMessage, code: string, hello: Partial<Hello>): Promise<Answer> {
    const room = this.rooms.get(code);
    // One who has a ticket is guessing nothing, whatever their neighbours do.
    const isKnown = room?.knows(hello.ticket);
    if (!isKnown && !(await this.#allowances.allowsTry(request))) return TOO_MANY;
    try {
      const address = room ? undefined : await this.directory?.find(code);
      if (room ? room.isClosed : address === undefined) return refusal(FINAL, NO_ROOM);
      if (!isKnown) this.#allowances.refundTry(request);
      return address === undefined ? await matchmake("joinById", code, hello) : refusal(FINAL, address, ELSEWHERE);
    } catch {
      return refusal(UNAVAILABLE, "The server cannot look for that room just now. Try again in a moment.");
    }
  }

  async #place(type: string, hello: Partial<Hello>): Promise<Answer> {
    const open = [...this.rooms.values()].filter(({ isClosed }) => !isClosed);
    const hasSpace = open.length < this.#maxRooms && !this.isStopping;
    const hops = typeof hello.hops === "number" ? hello.hops : 0;
    const peer = emptiestOf(this.directory?.peers ?? []);
    const isEmptier = peer !== undefined && hops === 0 && peer.rooms / peer.maxRooms < open.length / this.#maxRooms;
    if (peer && (isEmptier || (!hasSpace && hops < MAX_HOPS))) {
      // It says how full it is only once a second, and many may be asked for sooner.
      peer.rooms++;
      return refusal(FINAL, peer.address, ELSEWHERE);
    }
    const deserted = hasSpace || this.isStopping ? undefined : open.find(({ isDeserted }) => isDeserted);
    if (!hasSpace && !deserted) return refusal(UNAVAILABLE, "The server is full. Try again in a few minutes.");
    const answer = await matchmake("create", type, hello);
    if (answer.status === 200) deserted?.close(NO_ROOM);
    return answer;
  }
}

function emptiestOf(peers: readonly Peer[]): Peer | undefined {
  const shareOf = ({ rooms, maxRooms }: Peer): number => rooms / maxRooms;
  return peers.filter((peer) => shareOf(peer) < 1).sort((a, b) => shareOf(a) - shareOf(b))[0];
}

async function matchmake(method: "create" | "joinById", name: string, hello: object): Promise<Answer> {
  try {
    return { status: 200, body: await matchMaker[method](name, hello, createAuthContext({ headers: {} })) };
  } catch (error) {
    const words = messageOf(error);
    return words.startsWith(REFUSAL) ? refusal(FINAL, words, "") : refusal(UNAVAILABLE, words, "");
  }
}
