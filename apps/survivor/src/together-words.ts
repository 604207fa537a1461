// What Horde together says beside the scene, and at its end.
import { capitalised, counted, type Ending, element, type Status } from "@carom/shell";
import type { Viewpoint } from "@carom/shell/online";
import { type ReadonlyWorld, select } from "carom";
import { Frozen, isOn, Lull, Magnet, TICK_RATE, type TogetherState, WAITS, Zombie } from "./rules/index.ts";
import { GIFT_NAMES, TEAM } from "./view/index.ts";

type Match = ReadonlyWorld<TogetherState>;

const TITLES = { won: "Horde cleared", caught: "All caught", late: "Out of time" };

/** The world may be a guess, so this says nothing of how the match has ended. */
export function statusOf(world: Match, viewpoint: Viewpoint): Status {
  const { level, lastLevel, left, score, players, outcome } = world.state;
  const { seat } = viewpoint;
  return {
    readouts: {
      Level: `${level}/${lastLevel}`,
      Zombies: select(world, Zombie).length,
      Time: Math.ceil(left / TICK_RATE),
      Team: score,
      ...(seat === undefined ? {} : { You: players[seat]?.score ?? 0 }),
    },
    message: outcome === null ? news(world, viewpoint) : "",
    banner: bannerOf(world),
  };
}

/** The match's first lull is a count-in. */
function bannerOf(world: Match): string {
  const seconds = Math.ceil((WAITS.countIn - world.tick) / TICK_RATE);
  if (!isOn(world, Lull)) return seconds === 0 ? "Go!" : "";
  return seconds > 0 && seconds <= 3 ? String(seconds) : `Level ${world.state.level}`;
}

function news(world: Match, { seat, names }: Viewpoint): string {
  const { players } = world.state;
  const fallen = players.flatMap((player, at) => (player?.away === 0 && player.down > 0 ? [at] : []));
  if (seat !== undefined && fallen.includes(seat)) return "You are down. Crawl to a friend, or wait.";
  if (fallen.length > 0) return `${nameOf(fallen[0], names)} is down.${seat === undefined ? "" : " Run to them."}`;
  const all = [
    seat !== undefined && `You are the ${TEAM[seat].name} one`,
    isOn(world, Frozen) && GIFT_NAMES.freeze,
    isOn(world, Magnet) && GIFT_NAMES.magnet,
  ];
  return all.filter(Boolean).join(" · ");
}

export function endingOf({ state }: Match, { names }: Viewpoint): Ending | undefined {
  const { outcome, score, level, lastLevel, players } = state;
  if (outcome === null) return undefined;
  const shares = players.flatMap((player, seat) => {
    if (!player) return [];
    const deeds = [counted(player.score, "point"), counted(player.caught, "zombie")];
    if (player.rescues > 0) deeds.push(counted(player.rescues, "rescue"));
    const name = element("b", {}, nameOf(seat, names));
    name.style.color = TEAM[seat].color;
    return [element("li", {}, name, `: ${deeds.join(", ")}`)];
  });
  const reached = outcome === "won" ? "" : ` You reached level ${level} of ${lastLevel}.`;
  return {
    title: TITLES[outcome],
    detail: `${counted(score, "point")} together.${reached}`,
    won: outcome === "won",
    exhibit: element("ul", { class: "shares", "aria-label": "Shares" }, ...shares),
  };
}

/** A name is isolated, so that one in a right-to-left script does not turn the sentence round. */
function nameOf(seat: number, names: readonly string[]): string {
  return names[seat] === undefined ? capitalised(TEAM[seat].name) : `\u2068${names[seat]}\u2069`;
}
