import { type Component, contacts, count, type Entity, type Fields, has, isAlive, read, type World } from "carom";
import type { Client } from "carom/net";
import type { Timings } from "./timings.ts";

type OnlineClient = Pick<Client, "confirmedTick" | "stats">;

const WIDTH = 30;

/** What the inspector says of a world and of one entity, as lines of fixed-width text. */
export function reportOn(world: World, entity: Entity, timings: Timings, client?: OnlineClient): string {
  const components = world.game.components as readonly Component<Fields>[];
  const counts = [
    ["Tick", world.tick],
    ["Entities", count(world)],
    ...components.map((component) => [`  ${component.name}`, count(world, component)]),
    ["Contacts", contacts(world).length],
  ];
  const values = components
    .filter((component) => has(world, entity, component))
    .flatMap((component) => [
      [`  ${component.name}`, ""],
      ...Object.entries(read(world, entity, component)).map(([field, value]) => [
        `    ${field}`,
        typeof value === "number" ? brief(value) : value,
      ]),
    ]);
  const about = isAlive(world, entity) ? [["Entity", entity], ...values] : [["Point at an entity.", ""]];
  const sections = [about, ...(client ? [connectionRows(world, client)] : []), counts, timings.rows()];
  return sections.map((rows) => rows.map(line).join("\n")).join("\n\n");
}

function connectionRows({ tick }: World, { confirmedTick, stats }: OnlineClient): unknown[][] {
  return [
    ["Round trip", `${stats.roundTrip} ms`],
    ["Input delay", stats.delay],
    ["Confirmed tick", confirmedTick],
    ["Guessed ticks", tick - confirmedTick],
    ["Rewinds", stats.rewinds],
    ["  Ticks run again", stats.rerunTicks],
    ["Desyncs", stats.desyncs],
  ];
}

function line([label, value]: readonly unknown[]): string {
  return `${label} ${String(value).padStart(WIDTH - String(label).length - 1)}`.trimEnd();
}

function brief(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toPrecision(6);
}
