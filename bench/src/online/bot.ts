import { joinParty, type Party } from "carom/online";
import type { Row } from "../../../packages/net/src/inputs.ts";
import { hostRules } from "../../../packages/net/src/rules.ts";
import { INPUT, open, PING, WELCOME } from "../../../packages/net/src/wire/header.ts";
import { readTicks } from "../../../packages/net/src/wire/ticks.ts";
import { writeRequest } from "../../../packages/net/src/wire/to-host.ts";
import { readWelcome, type Welcome } from "../../../packages/net/src/wire/welcome.ts";
import type { BenchMatch } from "./matches.ts";

const LEAD_TICKS = 10;

export interface Bot {
  readonly party: Party;
  /** The last that the host has told of. */
  readonly tick: number;
  /** How many messages the ticks have come in. */
  readonly messages: number;
  /** Of the match's own messages, both ways together. */
  readonly bytes: number;
}

/** A player who sends what a client would, and runs no world, so that one process can be hundreds of them. */
export async function joinBot(server: string, { game, rules, input }: BenchMatch, code?: string): Promise<Bot> {
  const coding = hostRules("bot", game, rules);
  const counts = { tick: 0, messages: 0, bytes: 0 };
  const party = await joinParty(game, {
    server,
    code,
    onMatch(send) {
      let [welcome, row] = [undefined as Welcome | undefined, [] as Row];
      const post = (bytes: Uint8Array): void => {
        counts.bytes += bytes.length;
        send(bytes);
      };
      return {
        receive(bytes): void {
          const { kind, reader } = open("bot", bytes);
          if (kind === WELCOME) {
            welcome = readWelcome(reader);
            row = welcome.row;
          } else if (welcome) {
            counts.bytes += bytes.length;
            counts.messages++;
            for (const frame of readTicks(reader, coding.codec, counts.tick, row).frames) {
              const tick = counts.tick++ + LEAD_TICKS;
              row = frame.row;
              post(writeRequest(welcome, { kind: INPUT, tick, input: input(welcome.seat, tick) }, coding));
              if (tick % (game.tickRate / 10) === 0)
                post(writeRequest(welcome, { kind: PING, id: 0, heardTick: counts.tick }, coding));
            }
          }
        },
      };
    },
  });
  return Object.assign(counts, { party });
}
