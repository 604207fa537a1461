// Goes into each frozen module, where "carom" is the engine that is being frozen. That may be any release, so this
// uses only public names, and does without those that the first release lacked.
import type { EventType, FrozenGame, Game, World } from "carom";
import * as engine from "carom";
import type { FROZEN_FORMAT, FrozenWorld, Move, NamedEvent } from "../../../core/src/internal.ts";

const FORMAT: typeof FROZEN_FORMAT = 1;

/** Every type of event that the frozen source has declared. */
const eventTypes: EventType<unknown>[] = [];

/** The frozen source gets this in place of the engine's own. */
export function event(name: string): EventType<unknown> {
  const type = engine.event<unknown>(name);
  eventTypes.push(type);
  return type;
}

/** By their export names. */
export function freezeAll(module: object): Record<string, FrozenGame> {
  const games = Object.entries(module).filter(([, value]) => Array.isArray(value?.systems));
  return Object.fromEntries(games.map(([name, game]) => [name, freeze(engine.defineGame(game as Game))]));
}

function freeze(game: Game): FrozenGame {
  return {
    frozen: FORMAT,
    name: game.name,
    version: game.version,
    revision: engine.ENGINE_REVISION ?? 1,
    earlier: game.earlier.map((edition) => ("frozen" in edition ? edition : freeze(edition as Game))),
    createWorld: (settings) => wrap(engine.createWorld(game, settings)),
  };
}

function wrap(world: World): FrozenWorld {
  let events: NamedEvent[] = [];
  for (const type of eventTypes) engine.listen(world, type, (data) => events.push({ name: type.name, data }));
  return {
    get tick(): number {
      return world.tick;
    },
    tickRate: world.game.tickRate,
    step(input): void {
      events = [];
      engine.step(world, input);
    },
    snapshot: () => engine.snapshot(world),
    restore(bytes): void {
      engine.restore(world, bytes);
      events = [];
    },
    checksum: () => engine.checksum(world),
    traces: () => ({ events, moves: movesIn(world), contacts: engine.contacts(world) }),
  };
}

function movesIn(world: World): Move[] {
  const remembered = [
    [engine.Position, engine.previousPositions],
    [engine.Rotation, engine.previousRotations],
  ] as const;
  return remembered.flatMap(([component, previousOf]) => {
    if (!world.game.components.includes(component)) return [];
    const now: Record<string, ArrayLike<number>> = engine.columns(world, component as typeof engine.Position);
    return Object.entries(previousOf(world)).map(([field, from]) => ({
      component: component.name,
      field,
      from,
      to: now[field],
    }));
  });
}
