/** A player with this much waiting to be sent to them is not keeping up, and is dropped. */
export const MAX_UNSENT_BYTES = 16_000_000;
/** A room closes after this long in one match, or between two. */
export const LONGEST_PHASE_MINUTES = 60;
export const MAX_ROOM_SPECTATORS = 64;
export const DEFAULT_MAX_ROOMS = 500;
/** From one address: new rooms and wrong codes in a minute, and the sockets that may be open at once. */
export const DEFAULT_REQUESTS_PER_MINUTE = 120;
export const MAX_REPLAYS_KEPT = 100;
