import { afterEach, expect, it, vi } from "vitest";

// A command that is wrongly let through must start nothing.
vi.mock("./game-server.ts", () => ({}));
vi.mock("./new-command.ts", () => ({ templateNames: () => [] }));
afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** What the command prints as it fails. */
async function errorOf(line, redis = "") {
  vi.stubEnv("CAROM_REDIS", redis);
  vi.spyOn(process, "argv", "get").mockReturnValue(["node", "carom", ...line.split(" ")]);
  const printed = new Promise((resolve) => vi.spyOn(console, "error").mockImplementation(resolve));
  vi.resetModules();
  await import("./main.ts");
  return printed;
}

it.each([
  ["new game --port 80", "carom new: expected only --template, got --port."],
  ["new game --no-open", "carom new: expected only --template, got --no-open."],
  ["new game --tempalte billiards", "Unknown option '--tempalte'"],
  ["replay a.replay --host 127.0.0.1", "carom replay: expected only --port, --no-open, got --host."],
  ["serve --no-open", "--requests-per-minute, got --no-open."],
  ["serve package.json --host=", '--host: expected an address such as 0.0.0.0, got "".'],
  ["serve package.json --public-address a", '--public-address: expected none without --redis or CAROM_REDIS, got "a".'],
  ["serve package.json --redis redis://localhost", "--redis is for a built site"],
])("refuses carom %s", async (line, message) => {
  expect(await errorOf(line)).toContain(message);
  expect(process.exitCode).toBe(1);
});

it("names the variable if that is where Redis came from", async () => {
  expect(await errorOf("serve package.json", "redis://localhost")).toContain("CAROM_REDIS is for a built site");
});
