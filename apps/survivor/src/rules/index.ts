export { arenaOf, capacityFor, classic, type Input, MARGIN, practice, type State } from "./classic.ts";
export { RADIUS, Runner, Zombie } from "./pieces.ts";
export { ALL_SETTINGS, formatSettings, parseSettings, type Setting, type Settings } from "./settings.ts";
