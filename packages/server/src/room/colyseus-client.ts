// All that a room knows of Colyseus 0.18's insides. Each use has a test, which would show a change in them.
import { type Client, ClientState, Protocol, type Room } from "@colyseus/core";
import { MAX_UNSENT_BYTES } from "../limits.ts";

interface Socket {
  readonly bufferedAmount?: number;
  terminate(): void;
}

/** Until a client has answered Colyseus's greeting, all that is sent to it is queued, with no limit. */
export function hasGreeted(client: Client): boolean {
  return client.state === ClientState.JOINED;
}

export function isClogged({ ref }: Client): boolean {
  return ((ref as unknown as Socket).bufferedAmount ?? 0) > MAX_UNSENT_BYTES;
}

/** With no closing handshake, which would wait behind what it has not read. */
export function cutOff({ ref }: Client): void {
  (ref as unknown as Socket).terminate();
}

/** Colyseus holds no seat for a client that drops before it has answered, though it may have had that seat for an hour. */
export function countAsGreeted(client: Client): void {
  (client as { _enqueuedMessages?: unknown })._enqueuedMessages = undefined;
}

/**
 * Takes nothing from a client but the answer to the greeting, until that has come. And Colyseus throws on some frames,
 * such as a message of the type "constructor", which would end the process.
 */
export function screenFrames(room: Room, onBad: (client: Client) => void): void {
  const inside = room as unknown as { _onMessage(client: Client, frame: Uint8Array): void };
  const read = inside._onMessage.bind(room);
  inside._onMessage = (client, frame) => {
    try {
      if (hasGreeted(client) || frame[0] === Protocol.JOIN_ROOM) read(client, frame);
    } catch {
      onBad(client);
    }
  };
}
