import { afterEach, expect, it, vi } from "vitest";
import { enter } from "./enter.ts";
import { joinParty, showLobby } from "./index.ts";

vi.mock("./enter.ts", () => ({ enter: vi.fn(() => Promise.reject(new Error("It connected."))) }));

class Element {}
afterEach(() => vi.unstubAllGlobals());

const game = { name: "tug", version: 1 };
const CALLS = {
  joinParty: (options) => joinParty(game, { server: "/", onMatch() {}, ...options }),
  showLobby: (options) => showLobby(game, { container: new Element(), onMatch() {}, ...options }),
};

it.each([
  ["joinParty", { onchange() {} }, /expected only .* got "onchange"/],
  ["joinParty", { onChange: true }, /onChange: expected a function, got true/],
  ["joinParty", { ticket: "0 secret" }, /code: expected one to go with the ticket, got undefined/],
  ["showLobby", { code: "7KQ-2MX-9TD" }, /expected only .* got "code"/],
  ["showLobby", { onChange: true }, /onChange: expected a function, got true/],
  ["showLobby", { onClose: true }, /onClose: expected a function, got true/],
  ["showLobby", { server: "" }, /server: .* got ""/],
])("%s refuses %o before it connects", async (name, options, message) => {
  vi.stubGlobal("HTMLElement", Element);
  await expect(async () => CALLS[name](options)).rejects.toThrow(new RegExp(`^${name}: ${message.source}`));
  expect(enter).not.toHaveBeenCalled();
});
