// Matches of air hockey through real sockets, with no browser.
import { checksum, playReplay } from "carom";
import { expect } from "vitest";
import { airHockey, computer } from "../../examples/air-hockey/src/rules.ts";
import { guest, until } from "../../packages/server/src/fixtures/table.ts";

export const ROOMS = "e2e/fixtures/online/rooms.ts";
export const STOPPING = "The server is stopping, so this room has closed.";

export const player = (url, code?: string, ticket?: string) =>
  guest(url, { code, ticket }, airHockey, ({ world, seat }) => computer(world, seat));
export const health = async (url) => (await fetch(`${url}health`)).status;

export async function begin(url, otherUrl = url) {
  const first = await player(url);
  const players = [first, await player(otherUrl, first.party.code)];
  for (const { party } of players) party.setReady(true);
  await until(() => players.every(({ client }) => client?.confirmedTick > 0));
  return players;
}

export async function expectSameEnding(players) {
  await until(() => players.every(({ client, party }) => client.over && party.replay));
  const truth = checksum(playReplay(airHockey, players[0].party.replay));
  expect(players.map(({ client }) => [checksum(client.world), client.stats.desyncs])).toEqual([
    [truth, 0],
    [truth, 0],
  ]);
}

export async function expectFarewell(players) {
  await until(() => players.every(({ party }) => party.ended && party.replay));
  expect(new Set(players.map(({ party }) => party.ended))).toEqual(new Set([STOPPING]));
}
