import { NONE, type World, watchSystems } from "carom";
import { type Container, Graphics } from "pixi.js";
import { create, setText } from "../html.ts";
import { createKeyboard } from "../input/keyboard.ts";
import { createPointer } from "../input/pointer.ts";
import { warnOfOptions } from "../options.ts";
import type { Stage } from "../stage.ts";
import { Overlay } from "./overlay.ts";
import { reportOn } from "./report.ts";
import { Timings } from "./timings.ts";

/** What `createInspector` takes. */
export interface InspectorOptions {
  readonly stage: Stage;
  readonly world: World;
  /** The container whose coordinates are the world's: the stage's root, by default. */
  readonly space?: Container;
  /** The code of the key that opens and closes it: "KeyI" by default. */
  readonly key?: string;
}

/** A look inside a running world. It only reads, and costs nothing while it is closed. */
export interface Inspector {
  /** The player has paused the game from here. */
  readonly paused: boolean;
  /** Ask before each tick, and skip the tick on a no. While paused, it says yes once for each single step. */
  allowsTick(): boolean;
  /** Call it in every frame, just before the stage is rendered. */
  draw(alpha?: number): void;
  destroy(): void;
}

const PANEL_STYLE =
  "position: fixed; top: 3.5rem; right: 0.5rem; z-index: 10; max-height: calc(100% - 4rem); overflow: auto; padding: 0.6rem; " +
  "border-radius: 0.5rem; background: rgb(10 12 18 / 88%); color: #fff; font: 12px/1.35 ui-monospace, monospace";

/** Adds an overlay that shows colliders, contacts, velocities, paths, counts, time per system and one entity's values. */
export function createInspector(options: InspectorOptions): Inspector {
  warnOfOptions("createInspector", options, ["stage", "world", "space", "key"]);
  return new WorldInspector(options);
}

class WorldInspector implements Inspector {
  paused = false;
  readonly #options: InspectorOptions;
  readonly #keyboard;
  readonly #pointer;
  readonly #graphics = new Graphics();
  readonly #timings = new Timings();
  readonly #panel = create("aside", { className: "carom-inspector", ariaLabel: "Inspector", tabIndex: 0 });
  readonly #report = create("pre", {});
  readonly #pause = create("button", { type: "button", onclick: () => this.#setPaused(!this.paused) });
  readonly #chosen = create("input", { type: "number", min: "1", placeholder: "id", ariaLabel: "Entity" });
  #steps = 0;

  constructor(options: InspectorOptions) {
    this.#options = options;
    this.#keyboard = createKeyboard({ toggle: options.key ?? "KeyI" });
    this.#pointer = createPointer(options.stage);
    const step = create("button", { type: "button", textContent: "Step", onclick: () => this.#setPaused(true, 1) });
    // A click must not take the focus, or the game would lose its Space and Enter.
    for (const button of [this.#pause, step]) button.onmousedown = (event) => event.preventDefault();
    this.#panel.style.cssText = PANEL_STYLE;
    this.#report.style.cssText = "margin: 0.6rem 0 0; font: inherit";
    this.#chosen.style.cssText = "width: 5em; font: inherit";
    this.#panel.append(this.#pause, " ", step, " ", this.#chosen, this.#report);
  }

  allowsTick(): boolean {
    if (!this.paused) return true;
    const allowed = this.#steps > 0;
    if (allowed) this.#steps--;
    return allowed;
  }

  draw(alpha = 1): void {
    if (this.#keyboard.sample().pressed.length > 0) this.#setOpen(!this.#panel.isConnected);
    const pointer = this.#pointer.sample();
    if (!this.#panel.isConnected) return;
    const { stage, world, space = stage.root } = this.#options;
    const at = space.toLocal(pointer, stage.root);
    const aside = space.toLocal({ x: pointer.x + stage.width / stage.canvas.clientWidth, y: pointer.y }, stage.root);
    const overlay = new Overlay(world, alpha, at, Math.hypot(aside.x - at.x, aside.y - at.y));
    // The last one that was pointed at stays, so that it can be followed.
    if (overlay.pointedAt !== NONE) this.#chosen.value = String(overlay.pointedAt);
    const chosen = Number(this.#chosen.value);
    overlay.paint(space.addChild(this.#graphics), chosen);
    setText(this.#report, reportOn(world, chosen, this.#timings));
    setText(this.#pause, this.paused ? "Run" : "Hold");
  }

  destroy(): void {
    this.#setOpen(false);
    this.#keyboard.destroy();
    this.#pointer.destroy();
    this.#graphics.destroy();
  }

  #setPaused(paused: boolean, steps = 0): void {
    this.#steps = this.paused && paused ? this.#steps + steps : steps;
    this.paused = paused;
  }

  #setOpen(open: boolean): void {
    watchSystems(this.#options.world, open ? this.#timings : undefined);
    if (open) {
      document.body.append(this.#panel);
      return;
    }
    this.#panel.remove();
    this.#graphics.removeFromParent();
    this.#setPaused(false);
  }
}
