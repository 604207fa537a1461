import { Effects, lettering, PALETTE } from "@carom/shell/look";
import { Collider, columns, type Entity, Lifetime, type ReadonlyWorld, read, select, Velocity } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics, Sprite } from "pixi.js";
import {
  abilitiesOf,
  type HordeState,
  hasPair,
  multiplierOf,
  Net,
  Runner,
  RunnerCaught,
  ShieldBroken,
  Shocked,
  Sweeper,
  Winded,
  wallsOf,
  whistleReach,
} from "../rules/index.ts";
import { CAST } from "./cast.ts";
import { Grounds } from "./grounds.ts";
import { gauge, poseRunner, runner } from "./horde-art.ts";
import { above, crowdBindings, NET_TEXTURE, showCatches } from "./horde-crowd.ts";
import { Lookout } from "./lookout.ts";
import { heldInWords } from "./upgrade-words.ts";

const FIRE = ["#ff7a2b", "#ffb13d"];

export function hordeView(stage: Stage, world: ReadonlyWorld<HordeState>): Sprites {
  const [lookout, grounds] = [new Lookout(stage, world), new Grounds()];
  const { scene } = lookout;
  const { radius } = columns(world, Collider);
  const disc = stage.textures.circle(NET_TEXTURE, "white");
  const held = stage.root.addChild(Object.assign(lettering("", 13), { anchor: 0, x: 6, y: 4, alpha: 0.9 }));
  scene.addChild(grounds.sprite);

  /** Its children are a glow as wide as its reach, and the thing itself. */
  function showSweeper({ children }: Container, entity: Entity, alpha: number): void {
    const [[glow, thing], { kind }] = [children as Sprite[], read(world, entity, Sweeper)];
    const fade = kind === "ember" ? Math.min(read(world, entity, Lifetime).ticks / 12, 1) : 1;
    const tint =
      kind === "shock" ? PALETTE.sky : kind === "ember" ? FIRE[((world.tick + entity) >> 2) & 1] : PALETTE.gold;
    Object.assign(glow, { scale: radius[entity] / NET_TEXTURE, tint, alpha: 0.22 * fade });
    thing.visible = kind === "lantern" || kind === "boomerang";
    if (kind === "lantern" || kind === "boomerang") thing.texture = CAST[kind];
    thing.rotation = kind === "boomerang" ? 0.6 * (world.tick + alpha) : 0;
  }

  const sprites = bindSprites(scene, world, [
    {
      with: Net,
      look: disc,
      update: (sprite, entity) =>
        Object.assign(sprite, { scale: radius[entity] / NET_TEXTURE, tint: PALETTE.mint, alpha: 0.24 }),
    },
    ...crowdBindings(world),
    {
      with: Sweeper,
      look: () =>
        new Container({
          children: [new Sprite({ texture: disc, anchor: 0.5 }), new Sprite({ anchor: 0.5, scale: 2 })],
        }),
      update: showSweeper,
    },
    {
      with: Net,
      look: () => new Graphics(),
      update: (art, entity) => paintGauges(art as Graphics, world, radius[entity]),
    },
    {
      with: Runner,
      look: () => Object.assign(runner(), { tint: PALETTE.mint }),
      update: (sprite, entity) => poseRunner(sprite, world, entity, world.state),
    },
  ]);

  const effects = new Effects(stage, scene, world);
  showCatches(effects);
  effects.on([Shocked], () => effects.jolt(4));
  effects.on([ShieldBroken, RunnerCaught], () => effects.jolt(13, PALETTE.coral));
  effects.on([ShieldBroken], (at) => effects.say(above(at), { text: "Shield broken", color: PALETTE.coral, size: 28 }));
  return effects.around(
    sprites,
    (alpha) => {
      lookout.follow(select(world, Runner)[0], alpha);
      grounds.show(world.state.level, wallsOf(world));
      held.text = heldInWords(world.state.upgrades);
      Object.assign(held.style, { align: "left", wordWrap: true, wordWrapWidth: stage.width - 12 });
    },
    [lookout, held],
  );
}

/** Round the net, the time left to keep a combo; inside it, the wait for the next dash; and the whistle's pull. */
function paintGauges(art: Graphics, world: ReadonlyWorld<HordeState>, netRadius: number): void {
  const { combo, upgrades } = world.state;
  const { comboBreak, winded } = abilitiesOf(upgrades);
  const { x, y } = read(world, select(world, Runner)[0], Velocity);
  const pulls = upgrades.whistle && ((x === 0 && y === 0) || hasPair(upgrades, "vortex"));
  art.clear();
  if (pulls)
    art
      .circle(0, 0, whistleReach(upgrades) * (1 - (world.tick % 24) / 30))
      .stroke({ color: PALETTE.violet, alpha: 0.4, width: 2 });
  if (multiplierOf(combo) > 1) gauge(art, netRadius + 2, combo.left / comboBreak, PALETTE.gold);
  for (const timer of select(world, Winded))
    gauge(art, netRadius - 2, read(world, timer, Lifetime).ticks / winded, PALETTE.sky);
}
