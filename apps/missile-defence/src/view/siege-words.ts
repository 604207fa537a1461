// The words in Siege's sky: points, gifts, the tally, and a name for whatever is new.
import { type Effects, lettering, PALETTE, recent, unstretched } from "@carom/shell/look";
import { type Point, Position, type ReadonlyWorld, read } from "carom";
import { Container } from "pixi.js";
import {
  BATTERY,
  CRATE_AMMO,
  citiesOf,
  type Gift,
  GiftTaken,
  GROUND,
  PointsWon,
  type SiegeState,
  SKY,
  type Tally,
  type WarheadKind,
  WaveTallied,
} from "../rules/index.ts";

export const GIFT_NAMES: Record<Gift, string> = {
  ammo: `${CRATE_AMMO} more shots`,
  wide: "Wide blasts",
  slow: "Slow missiles",
  city: "City rebuilt",
};

const CAPTIONS: Partial<Record<WarheadKind | "crate", string>> = {
  splitter: "Splits\nin three",
  armoured: "Takes\ntwo hits",
  crate: "Blast\nme",
};

/** The first missiles of the next wave are still far above it when it goes. */
const lastTally = recent(WaveTallied, 3.2);

/** Adds to a sprite the words that go under something new. */
export function captioned(sprite: Container, kind: WarheadKind | "crate"): Container {
  const text = CAPTIONS[kind];
  if (text) sprite.addChild(lettering(text, 22)).y = 46;
  return sprite;
}

/** Points and gifts pop up where they are won. */
export function popPoints(effects: Effects, world: ReadonlyWorld<SiegeState>): void {
  const inside = ({ x, y }: Point, margin: number): Point => ({
    x: Math.min(Math.max(x, margin), SKY.width - margin),
    y: Math.max(y - 20, 50),
  });
  effects.on([PointsWon], ({ points, combo, ...at }) =>
    effects.say(inside(at, 45), {
      text: `+${points}`,
      color: combo > 1 ? PALETTE.gold : "white",
      size: 24 + 2 * combo,
    }),
  );
  effects.on([GiftTaken], ({ gift, ...at }) =>
    effects.say(inside(at, 110), { text: GIFT_NAMES[gift], color: PALETTE.mint, size: 26, seconds: 1.6 }),
  );
  effects.on([WaveTallied], ({ cities, shots }) => {
    const pop = (x: number, points: number, color: string): void =>
      effects.say({ x, y: GROUND - 70 }, { text: `+${points}`, color, seconds: 1.8 });
    for (const city of citiesOf(world)) pop(read(world, city, Position).x, cities.points / cities.count, PALETTE.sky);
    if (shots.count > 0) pop(BATTERY.x, shots.points, PALETTE.gold);
  });
}

/** Returns what to call in each frame, to show the tally of a wave that has just ended. */
export function tallyBoard(scene: Container, world: ReadonlyWorld): () => void {
  const board = scene.addChild(new Container({ x: SKY.width / 2, y: 0.44 * SKY.height }));
  let shown: Tally | undefined;
  return () => {
    const tally = lastTally(world);
    board.scale.copyFrom(unstretched(scene));
    if (tally === shown) return;
    shown = tally;
    for (const old of board.removeChildren()) old.destroy({ style: true });
    if (tally) board.addChild(...linesOf(tally));
  };
}

function linesOf({ wave, cities, shots }: Tally): Container[] {
  const rows = [
    ["Cities saved", cities.count, cities.points, PALETTE.sky],
    ["Shots left", shots.count, shots.points, PALETTE.gold],
    [`Wave ${wave} bonus`, "", cities.points + shots.points, PALETTE.text],
  ] as const;
  return rows.flatMap(([name, count, points, tint], row) =>
    [
      { text: name, x: -180, across: 0 },
      { text: String(count), x: 70, across: 1 },
      { text: `+${points}`, x: 180, across: 1 },
    ].map(({ text, x, across }) =>
      Object.assign(lettering(text, 28), { x, y: 42 * row, tint, anchor: { x: across, y: 0.5 } }),
    ),
  );
}
