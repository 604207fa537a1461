/** What a page's address asks for, as in `?mode=classic&seed=7`. */
export interface Link {
  readonly mode?: string;
  readonly seed?: string;
  /** An answer to the mode's prompt. */
  readonly settings?: string;
  /** How the friend who sent it did at that seed. */
  readonly friend?: string;
}

const MAX_SEED_LENGTH = 100;

/** Letter case and stray spaces do not matter. A bad value throws an error that is meant for the player. */
export function parseLink(search: string, modes: readonly string[]): Link {
  const values = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(search)) {
    if (value.trim() !== "") values.set(name.trim().toLowerCase(), value.trim());
  }

  const mode = values.get("mode");
  if (mode !== undefined && !modes.includes(mode.toLowerCase())) {
    throw new Error(`This link asks for the mode “${shorten(mode)}”, but the game has only: ${modes.join(", ")}.`);
  }
  const seed = values.get("seed");
  if (seed !== undefined && seed.length > MAX_SEED_LENGTH) {
    throw new Error(`This link's seed, “${shorten(seed)}”, is longer than ${MAX_SEED_LENGTH} characters.`);
  }
  return {
    mode: mode?.toLowerCase(),
    seed: seed && plainSeed(seed),
    settings: values.get("settings"),
    ...(values.has("friend") && { friend: values.get("friend") }),
  };
}

export function linkTo(link: Link): string {
  return `?${new URLSearchParams(Object.entries(link).filter(([, value]) => value))}`;
}

/** One spelling for seeds that a person would call the same. */
function plainSeed(seed: string): string {
  const plain = seed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^0+(?=\d+$)/, "");
  return plain === "daily" || plain === "today" ? today() : plain;
}

/** The daily seed. It is the date in UTC, so that it is the same for everyone. */
export function today(): string {
  return dateOf(Date.now());
}

/** Whether the seed is a date, such as a daily game has. */
export function isDay(seed: string): boolean {
  return dateOf(Date.parse(seed)) === seed;
}

/** A day whose daily game is not over, or has not come. */
export function isFromToday(seed: string): boolean {
  return isDay(seed) && seed >= today();
}

export function dateOf(time: number): string {
  return new Date(time).toJSON()?.slice(0, 10) ?? "";
}

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

function shorten(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
