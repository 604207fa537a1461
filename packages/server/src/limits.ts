/** Of one message from a player, and of one request to the matchmaker. */
export const MAX_MESSAGE_BYTES = 2048;
/** A player with this much waiting to be sent to them is not reading it, and is dropped. */
export const MAX_UNSENT_BYTES = 16_000_000;
/** A new socket that has not answered the server's greeting by then is dropped. */
export const GREETING_SECONDS = 10;
/** How long a seat is held after a lost connection. */
export const HELD_SECONDS = 60;
/** A room closes after this long in one match, or between two. That bounds its replay, too. */
export const LONGEST_PHASE_MINUTES = 60;
export const DEFAULT_MAX_ROOMS = 500;
/** From one address: requests and new sockets in a minute, and twice the sockets that may be open at once. */
export const DEFAULT_REQUESTS_PER_MINUTE = 120;
export const MAX_REPLAYS_KEPT = 100;
