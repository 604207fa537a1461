import { ACTIONLINT, CHROMIUM, FIREFOX, findProgram, JSC, NEW_NODE, REDIS, TILED } from "./programs.ts";

/** Tests that need a missing program are skipped, which is said before the run and again after. In CI it is a failure. */
export default function announceMissing(): (() => void) | undefined {
  const advice = [CHROMIUM, FIREFOX, JSC, ACTIONLINT, REDIS, TILED, NEW_NODE]
    .filter((program) => !findProgram(program))
    .map(
      ({ name, debian, macOS, setting }) =>
        `  No ${name} was found.\n    Debian: ${debian}\n    macOS:  ${macOS}\n    Or set ${setting}.`,
    )
    .join("\n");
  if (advice === "") return undefined;
  if (process.env.CI) throw new Error(`CI must run every test.\n${advice}`);
  const rule = "!".repeat(78);
  const announce = (): void => console.warn(`\n${rule}\n  SOME TESTS SKIPPED\n${advice}\n${rule}\n`);
  announce();
  return announce;
}
