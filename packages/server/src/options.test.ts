import { expect, it } from "vitest";
import { RULES, tag } from "../../net/src/fixtures/tag.ts";
import { attachRooms, customRoom, rollbackRoom, roomsPlugin } from "./index.ts";

const room = (rules) => rollbackRoom(tag, { ...RULES, accept: () => true, ...rules });
const CALLS = {
  rollbackRoom: room,
  customRoom: (rules) => customRoom(tag, { players: 2, start() {}, ...rules }),
  attachRooms: (options) => attachRooms({ listeners() {} }, [room()], options),
  roomsPlugin: (options) => roomsPlugin("src/rooms.ts", options),
};

it.each([
  ["rollbackRoom", { minplayers: 1 }, /expected only .*"minPlayers".* got "minplayers"/],
  ["rollbackRoom", { seed: 1 }, /expected only .* got "seed"/],
  ["rollbackRoom", { send() {} }, /expected only .* got "send"/],
  ["rollbackRoom", { isOver: true }, /isOver: expected a function, got true/],
  ["customRoom", { accept() {} }, /expected only .* got "accept"/],
  ["attachRooms", { maxrooms: 1 }, /expected only .* got "maxrooms"/],
  ["attachRooms", { publicAddress: "localhost" }, /publicAddress: expected none without redis, got "localhost"/],
  ["attachRooms", { saveIn: false }, /saveIn: .* got false/],
  ["roomsPlugin", { maxrooms: 1 }, /expected only .* got "maxrooms"/],
  ["roomsPlugin", { publicAddress: "localhost" }, /publicAddress: expected none without redis/],
])("%s refuses %o", async (name, options, message) => {
  await expect(async () => CALLS[name](options)).rejects.toThrow(new RegExp(`^${name}: ${message.source}`));
});
