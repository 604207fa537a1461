import { Effects, PALETTE } from "@carom/shell/look";
import { Collider, columns, Lifetime, type ReadonlyWorld, read, select } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import {
  abilitiesOf,
  FLOOR,
  type HordeState,
  isOn,
  multiplierOf,
  Net,
  Runner,
  RunnerCaught,
  ShieldBroken,
  Winded,
  wallsOf,
} from "../rules/index.ts";
import { gauge, paintArena, runner } from "./horde-art.ts";
import { above, crowdBindings, NET_TEXTURE, showCatches } from "./horde-crowd.ts";

export const HORDE_SCENE = { sizes: [{ width: FLOOR.width, height: FLOOR.height }], background: PALETTE.deep };

export function hordeView(stage: Stage, world: ReadonlyWorld<HordeState>): Sprites {
  const scene = stage.root.addChild(new Container());
  const arena = scene.addChild(new Graphics());
  const { radius } = columns(world, Collider);
  let painted = 0;

  const sprites = bindSprites(scene, world, [
    {
      with: Net,
      look: stage.textures.circle(NET_TEXTURE, PALETTE.mint),
      update: (sprite, entity) => Object.assign(sprite, { scale: radius[entity] / NET_TEXTURE, alpha: 0.24 }),
    },
    ...crowdBindings(stage, world),
    {
      with: Net,
      look: () => new Graphics(),
      update: (art, entity) => paintGauges(art as Graphics, world, radius[entity]),
    },
    {
      with: Runner,
      look: () => runner(),
      update(sprite): void {
        const [body, ...rings] = sprite.children;
        const { heading, shields } = world.state;
        Object.assign(body, { rotation: Math.atan2(heading.y, heading.x), scale: isOn(world, Winded) ? 0.8 : 1 });
        for (const [index, ring] of rings.entries()) ring.visible = index < shields;
      },
    },
  ]);

  const effects = new Effects(stage, scene, world);
  showCatches(effects);
  effects.on([ShieldBroken, RunnerCaught], () => effects.jolt(13, PALETTE.coral));
  effects.on([ShieldBroken], (at) => effects.say(above(at), { text: "Shield broken", color: PALETTE.coral, size: 28 }));
  return effects.around(sprites, () => {
    if (painted !== world.state.level) paintArena(arena, wallsOf(world));
    painted = world.state.level;
  });
}

/** Round the net, the time left to keep a combo; inside it, the wait for the next dash. */
function paintGauges(art: Graphics, world: ReadonlyWorld<HordeState>, netRadius: number): void {
  const { combo, upgrades } = world.state;
  const { comboBreak, winded } = abilitiesOf(upgrades);
  art.clear();
  if (multiplierOf(combo) > 1) gauge(art, netRadius + 2, combo.left / comboBreak, PALETTE.gold);
  for (const timer of select(world, Winded)) gauge(art, 10, read(world, timer, Lifetime).ticks / winded, PALETTE.sky);
}
