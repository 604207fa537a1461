// What a game's online mode needs of the shell. It is apart from the rest, so that it is loaded with that mode.
export { audibleView } from "../session/audible-view.ts";
export type { Frame, OnlineMatch, OnlineMode, Table, WatchedMode } from "./online-mode.ts";
export { rollbackMode, type Viewpoint } from "./rollback-mode.ts";
