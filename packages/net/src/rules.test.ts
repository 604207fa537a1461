import { expect, it } from "vitest";
import { RULES, tag } from "./fixtures/tag.ts";
import { createClient, createHost } from "./index.ts";

const shared = { ...RULES, accept: () => true, isOver: () => false, send() {} };

it("lets one object of rules be spread into both sides", () => {
  const client = createClient(tag, shared);
  createHost(tag, { ...shared, send: (_, bytes) => client.receive(bytes) }).join();
  expect(client.seat).toBe(0);
});

it.each([
  [createClient, { acept: () => true }, /^createClient: expected only .* got "acept"/],
  [createClient, { accept: true }, /^createClient: accept: expected a function, got true/],
  [createClient, { players: 0 }, /^createClient: players: .* got 0/],
  [createClient, { seed: 1 }, /^createClient: expected only .* got "seed"/],
  [createHost, { delay: 2 }, /^createHost: expected only .* got "delay"/],
  [createHost, { guess: null }, /^createHost: guess: expected a function, got null/],
])("refuses what is misspelt, malformed or the other side's own: %o, %o", (create, options, message) => {
  expect(() => create(tag, { ...shared, ...options })).toThrow(message);
});
