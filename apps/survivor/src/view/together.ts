import { Effects, lettering, PALETTE } from "@carom/shell/look";
import { Collider, columns, type ReadonlyWorld } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import {
  ABILITIES,
  FLOOR,
  isActive,
  multiplierOf,
  Net,
  type Player,
  PlayerHit,
  PlayerRescued,
  playerOf,
  Runner,
  seatOf,
  type TogetherState,
  WAITS,
  wallsOf,
} from "../rules/index.ts";
import { gauge, paintArena, runner } from "./horde-art.ts";
import { above, crowdBindings, NET_TEXTURE, showCatches } from "./horde-crowd.ts";
import { TEAM } from "./team.ts";

const LABEL_GAP = 40;

/** All that moves is bound, and so glides after a wrong guess. An onlooker has no seat. */
export function togetherView(stage: Stage, world: ReadonlyWorld<TogetherState>, mySeat: number | undefined): Sprites {
  const scene = stage.root.addChild(new Container());
  const arena = scene.addChild(new Graphics());
  const { radius } = columns(world, Collider);

  const sprites = bindSprites(scene, world, [
    {
      with: Net,
      look: stage.textures.circle(NET_TEXTURE, "white"),
      update: (sprite, entity) =>
        Object.assign(sprite, {
          scale: radius[entity] / NET_TEXTURE,
          tint: TEAM[seatOf(world, entity)].color,
          alpha: isActive(playerOf(world, entity)) ? 0.24 : 0,
        }),
    },
    ...crowdBindings(stage, world),
    {
      with: Net,
      look: () => new Graphics(),
      update: (art, entity) => paintGauges(art as Graphics, playerOf(world, entity), radius[entity]),
    },
    {
      with: Runner,
      look: () => new Container({ children: [runner("white"), lettering("", 24)] }),
      // Even the seat is read in each frame: after a rewind, an entity may be another player's.
      update(sprite, entity): void {
        const [seat, player] = [seatOf(world, entity), playerOf(world, entity)];
        const [figure, label] = sprite.children;
        const [body, ...rings] = figure.children;
        const { heading, shields, winded, away, down, safe } = player;
        sprite.tint = TEAM[seat].color;
        sprite.visible = away < WAITS.missed;
        figure.alpha = away > 0 ? 0.3 : down > 0 || safe > 0 ? 0.65 : 1;
        Object.assign(body, { rotation: Math.atan2(heading.y, heading.x), scale: winded > 0 ? 0.8 : 1 });
        for (const [index, ring] of rings.entries()) ring.visible = index < shields;
        const text = seat === mySeat ? "You" : away > 0 ? "Away" : down > 0 ? "Help!" : "";
        // Below the runner, where pop-ups do not cover it, if there is room.
        Object.assign(label, { text, y: sprite.y < FLOOR.height - 1.5 * LABEL_GAP ? LABEL_GAP : -LABEL_GAP });
      },
    },
  ]);

  const effects = new Effects(stage, scene, world);
  showCatches(effects);
  effects.on([PlayerHit], ({ seat, isDown, ...at }) => {
    if (seat === mySeat) effects.jolt(13, PALETTE.coral);
    effects.say(above(at), { text: isDown ? "Down" : "Shield broken", color: PALETTE.coral, size: 28 });
  });
  effects.on([PlayerRescued], ({ seat, ...at }) =>
    effects.burst(at, { color: TEAM[seat].color, count: 30, speed: 200 }),
  );

  // Not by the level's number: a level that was begun on a wrong guess is begun again with other walls.
  let painted = "";
  return effects.around(sprites, () => {
    const walls = wallsOf(world);
    const plan = JSON.stringify(walls);
    if (plan !== painted) paintArena(arena, walls);
    painted = plan;
  });
}

/** Round the net, the time left to keep a combo, or to lie; inside it, the wait for the next dash. */
function paintGauges(art: Graphics, { combo, winded, down, away }: Player, netRadius: number): void {
  art.clear();
  if (away > 0) return;
  if (multiplierOf(combo) > 1) gauge(art, netRadius + 2, combo.left / ABILITIES.comboBreak, PALETTE.gold);
  gauge(art, netRadius + 2, down / WAITS.down, PALETTE.coral);
  gauge(art, 10, winded / ABILITIES.winded, PALETTE.sky);
}
