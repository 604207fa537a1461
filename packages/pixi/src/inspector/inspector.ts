import { type Entity, NONE, type Point, type World, watchSystems } from "carom";
import type { Client } from "carom/net";
import { type Container, Graphics } from "pixi.js";
import { checkChoice, checkFunction, checkOptions } from "../../../core/src/internal.ts";
import { viewFinders } from "../camera/culling.ts";
import { listenToHotkeys } from "../hotkeys.ts";
import { checkedCodes } from "../input/key-codes.ts";
import { currentScope } from "../input/scope.ts";
import type { Stage } from "../stage.ts";
import { Overlay } from "./overlay.ts";
import { Panel } from "./panel.ts";
import { listenToPicking } from "./picking.ts";
import { Pin } from "./pin.ts";
import { reportOn } from "./report.ts";
import { TickGate, type Transport } from "./tick-gate.ts";
import { Timings } from "./timings.ts";

/** What `createInspector` takes. */
export interface InspectorOptions {
  readonly stage: Stage;
  readonly world: World;
  /** The container whose coordinates are the world's: by default the space of the stage's camera, or else its root. */
  readonly space?: Container;
  /** The code of the key that opens and closes it: "KeyI" by default. */
  readonly key?: string;
  /** Called when it has opened, closed, held, stepped or chosen another entity. If your loop is paused, draw here. */
  readonly onChange?: () => void;
  /** In online play: the client whose world it is, to show its delay, its rewinds and its confirmed tick. */
  readonly client?: Pick<Client, "confirmedTick" | "stats">;
}

/** A look inside a running world. It only reads, and costs nothing while it is closed. */
export interface Inspector {
  /** Whether it is showing. Set it from a button of your own. */
  open: boolean;
  /** The player has paused the game from here. */
  readonly paused: boolean;
  /** Ask before each tick, and skip the tick on a no. While paused, it says yes once for each single step. */
  allowsTick(): boolean;
  /** Call it in every frame, just before the stage is rendered. */
  draw(alpha?: number): void;
  destroy(): void;
}

/** Adds an overlay that shows colliders, contacts, joints, velocities, paths, counts, timings and one entity's values. */
export function createInspector(options: InspectorOptions): Inspector {
  checkOptions("createInspector", options, ["stage", "world", "space", "key", "onChange", "client"]);
  const { key, onChange } = options;
  if (key !== undefined) checkedCodes("createInspector: key", key);
  if (onChange !== undefined) checkFunction("createInspector: onChange", onChange);
  return new WorldInspector(options);
}

export class WorldInspector implements Inspector {
  readonly #options: InspectorOptions;
  /** Within a game that shares its page, so that the panel does not take the focus from it. */
  readonly #home = currentScope()?.container ?? document.body;
  readonly #gate = new TickGate();
  readonly #transport: Transport;
  readonly #panel: Panel;
  readonly #pin: Pin;
  readonly #graphics = new Graphics();
  readonly #timings = new Timings();
  readonly #listeners = new AbortController();
  #open = false;
  #alpha = 1;
  #pointer: Point;
  /** Shown while nothing is pinned. It stays when the pointer leaves it, so that it can be read. */
  #lastPointedAt: Entity = NONE;

  /** With a `transport`, Hold and Step work that, and `allowsTick` always says yes. */
  constructor(options: InspectorOptions, transport?: Transport) {
    const { stage, world, key, onChange } = options;
    const { signal } = this.#listeners;
    this.#options = options;
    this.#transport = transport ?? this.#gate;
    this.#pin = new Pin(world);
    this.#pointer = { x: stage.width / 2, y: stage.height / 2 };

    const toggle = (): void => {
      this.open = !this.#open;
    };
    const step = (): void => {
      this.#transport.step();
      onChange?.();
    };
    const togglePause = (): void => {
      this.#transport.setPaused(!this.paused);
      onChange?.();
    };
    const pin = (entity: Entity): void => {
      this.#pin.entity = entity;
      this.#lastPointedAt = NONE;
      onChange?.();
    };
    const onPress = (at: Point): void => {
      this.#pointer = at;
      pin(this.#look().pointedAt);
    };
    // An online match waits for nobody.
    const canHold = options.client === undefined;
    this.#panel = new Panel({ togglePause, step, pin, close: toggle }, canHold);
    listenToHotkeys(
      { Period: () => this.#open && canHold && step(), [key ?? "KeyI"]: ({ repeat }) => repeat || toggle() },
      signal,
    );
    listenToPicking(stage, { isOn: () => this.#open, onMove: (at) => this.#hover(at), onPress }, signal);
    window.addEventListener("resize", () => this.#open && onChange?.(), { signal });
  }

  get open(): boolean {
    return this.#open;
  }

  set open(open: boolean) {
    checkChoice("inspector.open", open, [true, false]);
    if (open === this.#open || this.#listeners.signal.aborted) return;
    this.#open = open;
    if (open) {
      watchSystems(this.#options.world, this.#timings);
      this.#home.append(this.#panel.element);
      this.#showPanel();
    } else {
      this.#close();
    }
    this.#options.onChange?.();
  }

  get paused(): boolean {
    return this.#transport.paused;
  }

  allowsTick(): boolean {
    return this.#gate.allowsTick();
  }

  draw(alpha = 1): void {
    this.#alpha = alpha;
    if (!this.#open) return;
    const overlay = this.#look();
    if (overlay.pointedAt !== NONE) this.#lastPointedAt = overlay.pointedAt;
    overlay.paint(this.#space().addChild(this.#graphics), this.#chosen());
    this.#showPanel();
  }

  destroy(): void {
    this.#listeners.abort();
    this.#open = false;
    this.#close();
    this.#graphics.destroy();
  }

  #close(): void {
    watchSystems(this.#options.world, undefined);
    this.#panel.remove();
    this.#graphics.removeFromParent();
    this.#pin.entity = NONE;
    this.#gate.setPaused(false);
  }

  #chosen(): Entity {
    const pinned = this.#pin.entity;
    return pinned === NONE ? this.#lastPointedAt : pinned;
  }

  #showPanel(): void {
    const { world, client } = this.#options;
    this.#panel.show(reportOn(world, this.#chosen(), this.#timings, client), this.paused, this.#pin.entity);
  }

  #hover(at: Point): void {
    this.#pointer = at;
    const { onChange } = this.#options;
    if (!this.#open || !onChange || this.#pin.entity !== NONE) return;
    const { pointedAt } = this.#look();
    if (pointedAt !== NONE && pointedAt !== this.#lastPointedAt) onChange();
  }

  /** Looked for each time, as the camera may be made after the inspector. */
  #space(): Container {
    const { stage, space } = this.#options;
    return space ?? stage.root.children.find((child) => viewFinders.has(child)) ?? stage.root;
  }

  #look(): Overlay {
    const { stage, world } = this.#options;
    const [space, pointer] = [this.#space(), this.#pointer];
    const at = space.toLocal(pointer, stage.root);
    const aside = space.toLocal({ x: pointer.x + stage.width / stage.canvas.clientWidth, y: pointer.y }, stage.root);
    return new Overlay(world, this.#alpha, at, Math.hypot(aside.x - at.x, aside.y - at.y));
  }
}
