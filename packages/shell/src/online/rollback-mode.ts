import type { Game, ReadonlyWorld, World } from "carom";
import { createClient } from "carom/net";
import { createInspector, type Inspector, type Sprites, type Stage } from "carom/pixi";
import type { Controller } from "../input/controller.ts";
import type { Ending, Mode, Status } from "../mode.ts";
import { audibleView } from "../session/audible-view.ts";
import type { Frame, OnlineMatch, OnlineMode, Table, WatchedMode } from "./online-mode.ts";

/** Whose eyes a world is seen through. An onlooker, who watches a replay, has no seat and knows no names. */
export interface Viewpoint {
  readonly seat: number | undefined;
  readonly names: readonly string[];
}

/** A mode whose every player runs the whole world. */
interface RollbackMode<State, Input, Options>
  extends Pick<Mode, "goal" | "controls" | "touchHint" | "scene" | "sounds" | "unit"> {
  /** It declares its input. */
  readonly game: Game<State, (Input | null)[], Options>;
  readonly isOver: (world: ReadonlyWorld<State>) => boolean;
  /** Where it gives nothing, the player is idle. */
  readonly controller: (stage: Stage, world: ReadonlyWorld<State>, seat: number) => Controller<Input>;
  readonly view: (stage: Stage, world: ReadonlyWorld<State>, viewpoint: () => Viewpoint) => Sprites;
  readonly status: (world: ReadonlyWorld<State>, viewpoint: Viewpoint) => Status;
  readonly ending: (world: ReadonlyWorld<State>, viewpoint: Viewpoint) => Ending | undefined;
}

const ONLOOKER: Viewpoint = { seat: undefined, names: [] };

export function rollbackMode<State, Input, Options>(given: RollbackMode<State, Input, Options>): OnlineMode {
  const { view, status, ending } = given;
  const watched: Omit<Mode<State, (Input | null)[], Options>, "controller"> = {
    ...given,
    view: (stage, world) => view(stage, world, () => ONLOOKER),
    status: (world) => status(world, ONLOOKER),
    ending: (world) => ending(world, ONLOOKER),
  };
  return { mode: watched as WatchedMode, begin: (send, table) => rollbackMatch(given, send, table) };
}

interface Seated<State, Input> {
  readonly world: World<State>;
  readonly view: Sprites;
  /** A spectator has none. */
  readonly controller: Controller<Input> | undefined;
  readonly inspector: Inspector;
}

function rollbackMatch<State, Input, Options>(
  mode: RollbackMode<State, Input, Options>,
  send: (bytes: Uint8Array) => void,
  { stage, speaker, names }: Table,
): OnlineMatch {
  const client = createClient(mode.game, { isOver: mode.isOver, send });
  let seated: Seated<State, Input> | undefined;
  const viewpoint = (): Viewpoint => ({ seat: client.seat, names: names() });

  function sit(world: World<State>, seat: number | undefined): Seated<State, Input> {
    const seen = world as ReadonlyWorld<State>;
    const view = audibleView({ sounds: mode.sounds, view: () => mode.view(stage, seen, viewpoint) }, speaker)(
      stage,
      world,
    );
    const inspector = createInspector({ stage, world, client, space: view.space });
    return { world, view, inspector, controller: seat === undefined ? undefined : mode.controller(stage, seen, seat) };
  }

  return {
    receive(bytes): void {
      client.receive(bytes);
      if (client.world) seated ??= sit(client.world, client.seat);
    },
    frame(now, isHeeded): Frame {
      const { world, view, controller, inspector } = seated as Seated<State, Input>;
      if (!isHeeded) controller?.reset();
      client.update(now, () => (isHeeded ? controller?.sample() : undefined) ?? null);
      view.draw(client.alpha);
      const extras = controller?.draw?.();
      inspector.draw(client.alpha);
      return { tick: world.tick, status: mode.status(world as ReadonlyWorld<State>, viewpoint()), extras };
    },
    ending: () => (client.over ? mode.ending(client.world as ReadonlyWorld<State>, viewpoint()) : undefined),
    focus: () => seated?.controller?.focus?.(),
    get inspector(): Inspector | undefined {
      return seated?.inspector;
    },
    destroy(): void {
      for (const part of [seated?.inspector, seated?.controller, seated?.view]) part?.destroy();
    },
  };
}
