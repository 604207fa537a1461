import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export interface Program {
  readonly name: string;
  /** The environment variable that can give its path. */
  readonly setting: string;
  readonly commands: readonly string[];
  readonly installs: readonly string[];
  readonly debian: string;
  readonly macOS: string;
}

export const CHROMIUM: Program = {
  name: "Chromium or Chrome",
  setting: "CHROMIUM_PATH",
  commands: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"],
  installs: [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    chromium.executablePath(),
  ],
  debian: "sudo apt-get install chromium",
  macOS: "brew install --cask google-chrome",
};

export const FIREFOX: Program = {
  name: "Firefox",
  setting: "FIREFOX_PATH",
  commands: ["firefox-esr", "firefox"],
  installs: ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
  debian: "sudo apt-get install firefox-esr",
  macOS: "brew install --cask firefox",
};

export const JSC: Program = {
  name: "JavaScriptCore",
  setting: "JSC_PATH",
  commands: ["jsc"],
  installs: ["/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc"],
  debian: "sudo apt-get install libjavascriptcoregtk-bin (on Debian 12, libjavascriptcoregtk-4.0-bin)",
  macOS: "it comes with the system",
};

export const ACTIONLINT: Program = {
  name: "actionlint",
  setting: "ACTIONLINT_PATH",
  commands: ["actionlint"],
  installs: [],
  debian: "micromamba install -c conda-forge actionlint",
  macOS: "brew install actionlint",
};

export const REDIS: Program = {
  name: "Redis",
  setting: "REDIS_PATH",
  commands: ["redis-server"],
  installs: [],
  debian: "sudo apt-get install redis-server",
  macOS: "brew install redis",
};

export const TILED: Program = {
  name: "Tiled",
  setting: "TILED_PATH",
  commands: ["tiled"],
  installs: ["/Applications/Tiled.app/Contents/MacOS/Tiled", "C:\\Program Files\\Tiled\\tiled.exe"],
  debian: "sudo apt-get install tiled",
  macOS: "brew install --cask tiled",
};

/** What Colyseus supports. */
export const NEW_NODE: Program = {
  name: "Node 22 or later",
  setting: "NEW_NODE_PATH",
  commands: [],
  installs: Number.parseInt(process.versions.node, 10) >= 22 ? [process.execPath] : [],
  debian: "micromamba create -n node22 -c conda-forge nodejs=22",
  macOS: "brew install node@22",
};

/** Where it is installed, if it is. */
export function findProgram({ setting, commands, installs }: Program): string | undefined {
  const { [setting]: given, PATH = "" } = process.env;
  if (given) {
    if (existsSync(given)) return given;
    throw new Error(`${setting}: expected the path of a program, got "${given}", where there is none.`);
  }
  const onPath = commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command)));
  return [...onPath, ...installs].find((path) => existsSync(path));
}
