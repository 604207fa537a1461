import { type Controller, counted, type Extras } from "@carom/shell";
import { recent } from "@carom/shell/look";
import { type ReadonlyWorld, select } from "carom";
import { createControls, type Stage } from "carom/pixi";
import { DASH, STEERING } from "./keys.ts";
import { type HordeInput, type HordeState, TimeBonusWon, Zombie } from "./rules/index.ts";
import { UpgradeCards } from "./upgrade-cards.ts";
import { UpgradeChoice } from "./upgrade-choice.ts";

const BINDINGS = {
  sticks: { run: { ...STEERING, ways: 8 } },
  buttons: {
    dash: DASH,
    confirm: { keys: ["Enter", "NumpadEnter"], pad: "b" },
    first: { keys: ["Digit1", "Numpad1"] },
    second: { keys: ["Digit2", "Numpad2"] },
    third: { keys: ["Digit3", "Numpad3"] },
  },
} as const;

const lastBonus = recent(TimeBonusWon, 2);

/** Runs and dashes, and chooses among upgrades. */
export function hordeController(stage: Stage, world: ReadonlyWorld<HordeState>): Controller<HordeInput> {
  const controls = createControls(BINDINGS);
  let choosing: { readonly choice: UpgradeChoice; readonly cards: UpgradeCards } | undefined;
  let tapped: number | undefined;

  /** Shows the cards for as long as the world has an offer. */
  function followOffer(): void {
    const [upgrades, points] = [world.state.offer, lastBonus(world)?.points];
    if (upgrades.length === 0) {
      choosing?.cards.destroy();
      choosing = tapped = undefined;
    } else if (!choosing) {
      const detail = `${points ? `${counted(points, "point")} for speed. ` : ""}Choose an upgrade.`;
      const title = select(world, Zombie).length > 0 ? "Power up" : `Level ${world.state.level} cleared`;
      const offer = { title, detail, upgrades, held: world.state.upgrades };
      const cards = new UpgradeCards(stage.canvas, offer, (place) => {
        tapped = place;
      });
      choosing = { choice: new UpgradeChoice(upgrades.length), cards };
    }
  }

  return {
    sample(): HordeInput | undefined {
      const { run, dash } = controls.sample();
      followOffer();
      if (!choosing) return { x: Math.sign(run.x), y: Math.sign(run.y), dash: dash.pressed || undefined };
      const { choice, cards } = choosing;
      const choose = choice.take(controls.presses()) ?? tapped;
      if (choose !== undefined) return { choose };
      // A replay shows the offer for a moment, however long the player thought.
      if (!choice.isOpen) return {};
      cards.open();
      if (choice.highlighted !== undefined) cards.highlight(choice.highlighted);
      return undefined;
    },
    draw(): Extras {
      followOffer();
      return {};
    },
    reset(): void {
      controls.reset();
      tapped = undefined;
    },
    destroy(): void {
      controls.destroy();
      choosing?.cards.destroy();
    },
  };
}
