// The words in Siege's sky: points, gifts, the tally, and a name for whatever is new.
import { type Effects, lettering, PALETTE, recent } from "@carom/shell/look";
import { type Point, Position, type ReadonlyWorld, read } from "carom";
import { Container } from "pixi.js";
import {
  CityRebuilt,
  CRATE_AMMO,
  citiesOf,
  type Gift,
  GiftTaken,
  GROUND,
  HEIGHT,
  PointsWon,
  type SiegeState,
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

type Newcomer = WarheadKind | "crate" | "bomber";

const CAPTIONS: Partial<Record<Newcomer, string>> = {
  splitter: "Splits\nin three",
  armoured: "Takes\ntwo hits",
  dodger: "Dodges:\nhit it square",
  bomber: "Drops\nmissiles",
  crate: "Blast\nme",
};

/** The first missiles of the next wave are still far above it when it goes. */
const lastTally = recent(WaveTallied, 3.2);

/** Adds to a sprite the words that go under something new. */
export function captioned(sprite: Container, kind: Newcomer): Container {
  const text = CAPTIONS[kind];
  if (text) sprite.addChild(lettering(text, 22)).y = 46;
  return sprite;
}

/** Gifts pop up where they are won. A chain has one number, which grows and follows it. */
export function popPoints(effects: Effects, world: ReadonlyWorld<SiegeState>): void {
  const inside = ({ x, y }: Point, margin: number): Point => ({
    x: Math.min(Math.max(x, margin), world.state.width - margin),
    y: Math.max(y - 20, 50),
  });
  let chain = 0;
  effects.on([PointsWon], ({ points, combo, ...at }) => {
    chain = points + (combo > 1 ? chain : 0);
    const [text, color] = combo > 1 ? [`+${chain} ×${combo}`, PALETTE.gold] : [`+${chain}`, "white"];
    effects.say(inside(at, 60 + 14 * combo), { text, color, size: 22 + 4 * combo, seconds: 1.3, name: "chain" });
  });
  effects.on([CityRebuilt], ({ x }) =>
    effects.say(inside({ x, y: GROUND - 110 }, 90), { text: GIFT_NAMES.city, color: PALETTE.mint, seconds: 2.5 }),
  );
  effects.on([GiftTaken], ({ gift, ...at }) =>
    effects.say(inside(at, 110), { text: GIFT_NAMES[gift], color: PALETTE.mint, size: 26, seconds: 1.6 }),
  );
  effects.on([WaveTallied], ({ cities, shots }) => {
    const pop = (x: number, points: number, color: string): void =>
      effects.say({ x, y: GROUND - 70 }, { text: `+${points}`, color, seconds: 1.8 });
    for (const city of citiesOf(world)) pop(read(world, city, Position).x, cities.points / cities.count, PALETTE.sky);
    if (shots.count > 0) pop(world.state.width / 2, shots.points, PALETTE.gold);
  });
}

/** Returns what to call in each frame, to show the tally of a wave that has just ended. */
export function tallyBoard(scene: Container, world: ReadonlyWorld<SiegeState>): () => void {
  const board = scene.addChild(new Container({ x: world.state.width / 2, y: 0.44 * HEIGHT }));
  let shown: Tally | undefined;
  return () => {
    const tally = lastTally(world);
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
