import { findBrowser } from "./find-browser.ts";

const ADVICE = `Install one, then run the tests again:
    Debian:  sudo apt-get install chromium
    macOS:   brew install --cask google-chrome
  Or set CHROMIUM_PATH to one that you have.`;

/** Without a browser its tests are skipped, which is said before the run and again after. In CI it is a failure. */
export default function announceMissingBrowser(): (() => void) | undefined {
  if (findBrowser()) return undefined;
  if (process.env.CI) throw new Error(`No Chromium or Chrome was found, and CI must run the browser tests. ${ADVICE}`);
  const rule = "!".repeat(78);
  const announce = (): void =>
    console.warn(`\n${rule}\n  BROWSER TESTS SKIPPED: no Chromium or Chrome was found.\n  ${ADVICE}\n${rule}\n`);
  announce();
  return announce;
}
