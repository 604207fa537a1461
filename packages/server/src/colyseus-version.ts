import { createRequire } from "node:module";

/** Before this, a message of the type "constructor" could end the process. */
const FIRST_PATCH = 17;

/** Another version would start, and then fail at the first room. */
export function checkColyseus(version: string = installedVersion()): void {
  const [major, minor, patch] = version.split(/[.-]/).map(Number);
  if (major === 0 && minor === 18 && patch >= FIRST_PATCH) return;
  throw new Error(
    `Expected @colyseus/core 0.18.${FIRST_PATCH} or a later 0.18, got ${version}. ` +
      "Run: npm install @colyseus/core@0.18 @colyseus/ws-transport@0.18",
  );
}

function installedVersion(): string {
  return createRequire(import.meta.url)("@colyseus/core/package.json").version;
}
