// The screens, and every way from one to another. A signal that a screen does not list is ignored there.

export type Screen =
  | "loading"
  | "start"
  | "playing"
  | "paused"
  /** Paused, with the card put aside for the inspector. */
  | "inspecting"
  /** Before something is lost. */
  | "asking"
  | "ended"
  /** Ended, with the card put aside. */
  | "reviewing"
  | "watching"
  /** Before an online match, and after. */
  | "lobby"
  | "online"
  /** Asking whether to leave a match, which goes on. */
  | "leaving";

export type Signal =
  /** A new session: one that runs at once, one that waits for the player, one that is over, or a replay. */
  | "begin"
  | "offer"
  | "end"
  | "watch"
  | "menu"
  /** To a lobby; and to a match that has begun. */
  | "gather"
  | "play"
  | "ask"
  /** The pause key; and Escape, or the button in the header. */
  | "toggle"
  | "back"
  /** The player has left the window. */
  | "away"
  | "inspect"
  | "uninspect";

const TRANSITIONS: Readonly<Record<Screen, Partial<Record<Signal, Screen>>>> = {
  loading: {
    menu: "start",
    begin: "playing",
    offer: "paused",
    end: "ended",
    watch: "watching",
    ask: "asking",
    gather: "lobby",
  },
  start: { ask: "asking", gather: "lobby", menu: "start", begin: "playing", offer: "paused", end: "ended" },
  playing: {
    toggle: "paused",
    back: "paused",
    away: "paused",
    ask: "asking",
    end: "ended",
    begin: "playing",
    offer: "paused",
    menu: "start",
  },
  paused: {
    toggle: "playing",
    back: "playing",
    inspect: "inspecting",
    end: "ended",
    ask: "asking",
    begin: "playing",
    offer: "paused",
    menu: "start",
  },
  inspecting: {
    toggle: "playing",
    back: "playing",
    uninspect: "paused",
    ask: "asking",
    end: "ended",
    begin: "playing",
    offer: "paused",
    menu: "start",
  },
  asking: {
    back: "paused",
    ask: "asking",
    end: "ended",
    begin: "playing",
    offer: "paused",
    watch: "watching",
    menu: "start",
  },
  ended: {
    back: "reviewing",
    inspect: "reviewing",
    ask: "asking",
    begin: "playing",
    offer: "paused",
    watch: "watching",
    menu: "start",
  },
  reviewing: { back: "ended", begin: "playing", offer: "paused" },
  watching: { offer: "paused", end: "ended", menu: "start" },
  lobby: { gather: "lobby", play: "online", menu: "start" },
  online: { toggle: "leaving", back: "leaving", gather: "lobby", menu: "start" },
  leaving: { toggle: "online", back: "online", gather: "lobby", menu: "start" },
};

export function nextScreen(screen: Screen, signal: Signal): Screen | undefined {
  return TRANSITIONS[screen][signal];
}
