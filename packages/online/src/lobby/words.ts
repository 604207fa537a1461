import type { Lobby, Member } from "../../../net/src/internal.ts";

/** So that a name which is written right to left does not reorder the words around it. */
function isolated(name: string | null): string {
  return `\u2068${name}\u2069`;
}

export function memberLine({ name, ready, connected, playing }: Member, isMe: boolean, { phase }: Lobby): string {
  const state = !connected
    ? "reconnecting…"
    : ready
      ? "ready"
      : playing && phase === "playing"
        ? "playing"
        : "not ready";
  return `${isolated(name)}${isMe ? " (you)" : ""}: ${state}`;
}

export function spectatorLine({ spectators }: Lobby): string {
  return `Watching: ${spectators.map(isolated).join(", ")}`;
}

export function prompt(lobby: Lobby): string {
  const { phase, minPlayers, members, seat, startsIn } = lobby;
  const missing = minPlayers - members.filter(Boolean).length;
  if (startsIn !== null) return `Starting in ${startsIn}…`;
  if (phase === "playing" && !isShort(lobby)) return "A match is under way. You can play in the next one.";
  if (missing > 0) {
    return `Send the link or the code. Waiting for ${missing === 1 ? "one more player" : `${missing} more players`}.`;
  }
  if (seat < 0) return "You are watching. The match starts when the players are ready.";
  if (members[seat]?.ready) return "Waiting for the others to be ready.";
  return phase === "waiting"
    ? "The match starts when everyone is ready."
    : "Another match starts when everyone asks for it.";
}

/** What a player should know in the middle of a match, if anything. */
export function notice(lobby: Lobby, code: string): string {
  const { members, startsIn } = lobby;
  const away = members.find((member) => member?.playing && !member.connected);
  const waiting = members.find((member) => member && !member.playing);
  if (startsIn !== null) return prompt(lobby);
  if (away) return `${isolated(away.name)} is reconnecting…`;
  if (!isShort(lobby)) return "";
  if (waiting) return `${isolated(waiting.name)} is here for a new match.`;
  const gone = lobby.names.filter((name, index) => name !== null && !members[index]?.playing);
  return `${whoLeft(gone)} The code ${code} lets someone in.`;
}

/** What is worth a few seconds' mention, from one lobby to the next. */
export function newsIn(before: Lobby | undefined, now: Lobby): string {
  if (now.seat < 0 && now.phase === "playing" && before?.phase !== "playing") return "You are watching.";
  return before ? departures(before, now) : "";
}

function departures(before: Lobby, now: Lobby): string {
  const playersIn = ({ members }: Lobby): string[] => members.flatMap((member) => member?.name ?? []);
  const [were, are] = [before, now].map((lobby) => [...playersIn(lobby), ...lobby.spectators]);
  const gone = playersIn(before).filter((name) => !are.includes(name));
  // With as many as before, someone has only changed their name.
  return gone.length > 0 && are.length < were.length ? whoLeft(gone) : "";
}

function whoLeft(names: readonly (string | null)[]): string {
  return `${together(names)} ${names.length === 1 ? "has" : "have"} left.`;
}

/** The heading of the result card, and a line for each score. */
export function resultCard({ result, names, seat, members }: Lobby): { heading: string; scores: string[] } {
  if (!result) return { heading: "", scores: [] };
  const { winners, scores } = result;
  const isMe = (index: number): boolean => index === seat && members[seat]?.playing === true;
  const others = `${together(winners.map((index) => names[index]))} ${winners.length === 1 ? "wins" : "win"}`;
  const played = [...names.keys()].filter((index) => names[index] !== null && scores?.[index] !== undefined);
  return {
    heading: winners.length === 0 ? "Nobody wins" : winners.some(isMe) ? "You win" : others,
    scores: played.map((index) => `${isolated(names[index])}${isMe(index) ? " (you)" : ""}: ${scores?.[index]}`),
  };
}

/** Too few are left in the match. */
export function isShort({ members, minPlayers }: Lobby): boolean {
  return members.filter((member) => member?.playing).length < minPlayers;
}

function together(names: readonly (string | null)[]): string {
  return new Intl.ListFormat("en").format(names.map(isolated));
}
