// What the server, `carom/online` and the checks agree on. It is no entry point, and may change at will.
export { MAX_SPECTATORS } from "./limits.ts";
export { Bundle, readBundle, tagOf } from "./room/bundle.ts";
export { CODE_ALPHABET, CODE_LENGTH, parseCode, spellCode } from "./room/codes.ts";
export { readPiece, writePiece } from "./room/pieces.ts";
export * from "./room/protocol.ts";
export { checkRules, hostRules, RULE_KEYS } from "./rules.ts";
