import { type AnyComponent, type EventType, JointBroke, type World } from "carom";
import { allEmitted, declaredEvents, storeOf } from "../../../core/src/internal.ts";

/** How far a check or an exploration got. */
export interface Coverage {
  /** All that were simulated. */
  readonly ticks: number;
  /** The latest tick that any one game came to. */
  readonly furthestTick: number;
  /** The least and the most that each number in `state` was seen to be, by its path. A list's items share one, such as `goals[]`. */
  readonly ranges: Readonly<Record<string, readonly [least: number, most: number]>>;
  /** The names of the components that no entity ever had. */
  readonly missingComponents: readonly string[];
  /** The names of the events that were never emitted. */
  readonly missingEvents: readonly string[];
  /** All of that, in a few lines. */
  readonly summary: string;
}

interface Range {
  readonly path: string;
  readonly children: Map<string, Range>;
  least: number;
  most: number;
}

/** A state that is keyed by entity or by cell has no end of paths. */
const [MAX_PATHS, RANGES_SHOWN] = [500, 24];

/** Watches any number of worlds of one game. */
export class Witness {
  ticks = 0;
  /** The most that were alive at once. */
  entities = 0;
  #furthestTick = 0;
  readonly #ranges: Range[] = [];
  readonly #state = this.#newRange("");
  readonly #components: Set<AnyComponent>;
  readonly #events: Set<EventType<unknown>>;

  /** By default it looks out for every event that the program has declared. */
  constructor(components: readonly AnyComponent[], events?: readonly EventType<unknown>[]) {
    this.#components = new Set(components);
    this.#events = new Set(events ?? [...declaredEvents].filter((type) => type !== JointBroke));
  }

  /** Call it after every tick, as a component or an event may be there for only one. */
  seeTick(world: World): void {
    if (this.#events.size > 0) for (const { type } of allEmitted(world)) this.#events.delete(type);
    for (const component of this.#components)
      if (storeOf("explore", world).tableOf("explore", component).members.size > 0) this.#components.delete(component);
  }

  seeState(world: World): void {
    this.#furthestTick = Math.max(this.#furthestTick, world.tick);
    this.entities = Math.max(this.entities, storeOf("explore", world).idPool.alive.size);
    this.#see(this.#state, world.state);
  }

  /** With the ticks of an exploration, which counts its own. */
  coverage(name: string, explored = 0): Coverage {
    const seen = this.#ranges.filter(({ least, most }) => least <= most);
    const facts = {
      ticks: this.ticks + explored,
      furthestTick: this.#furthestTick,
      ranges: Object.fromEntries(seen.map(({ path, least, most }) => [path || "state", [least, most] as const])),
      missingComponents: [...this.#components].map((component) => component.name),
      missingEvents: [...this.#events].map((type) => type.name),
    };
    return { ...facts, summary: summaryOf(name, facts) };
  }

  #see(range: Range, value: unknown): void {
    if (typeof value === "number") {
      if (value < range.least) range.least = value;
      if (value > range.most) range.most = value;
    } else if (Array.isArray(value)) for (const item of value) this.#seeChild(range, "[]", item);
    else if (typeof value === "object") for (const key in value) this.#seeChild(range, key, value[key as keyof object]);
  }

  #seeChild({ path, children }: Range, key: string, value: unknown): void {
    let child = children.get(key);
    if (!child && this.#ranges.length < MAX_PATHS) {
      child = this.#newRange(path && key !== "[]" ? `${path}.${key}` : path + key);
      children.set(key, child);
    }
    if (child) this.#see(child, value);
  }

  #newRange(path: string): Range {
    const range = { path, children: new Map(), least: Number.POSITIVE_INFINITY, most: Number.NEGATIVE_INFINITY };
    this.#ranges.push(range);
    return range;
  }
}

export function counted(count: number): string {
  return count.toLocaleString("en");
}

function summaryOf(name: string, facts: Omit<Coverage, "summary">): string {
  const figure = (value: number): string => String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  const ranges = Object.entries(facts.ranges).map(([path, [least, most]]) =>
    least === most ? `${path} always ${figure(least)}` : `${path} ${figure(least)} to ${figure(most)}`,
  );
  const shown = ranges.length > RANGES_SHOWN ? [...ranges.slice(0, RANGES_SHOWN), "and more"] : ranges;
  const line = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`  ${label}: ${items.join(", ")}`] : [];
  return [
    `${name}: played ${counted(facts.ticks)} ticks, as far as tick ${counted(facts.furthestTick)} of a game.`,
    ...line("state", shown),
    ...line("components never seen", facts.missingComponents),
    ...line("events never emitted", facts.missingEvents),
  ].join("\n");
}
