import { Effects, lettering, PALETTE } from "@carom/shell/look";
import { Collider, columns, type ReadonlyWorld, select } from "carom";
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
  runnerOf,
  seatOf,
  type TogetherState,
  WAITS,
  wallsOf,
} from "../rules/index.ts";
import { Grounds } from "./grounds.ts";
import { gauge, poseRunner, runner } from "./horde-art.ts";
import { above, crowdBindings, NET_TEXTURE, showCatches } from "./horde-crowd.ts";
import { Lookout } from "./lookout.ts";
import { TEAM } from "./team.ts";

interface Viewpoint {
  readonly seat: number | undefined;
  readonly names: readonly string[];
}

const LABEL_GAP = 36;
const LONGEST_NAME = 12;

/** All that moves is bound, and so glides after a wrong guess. An onlooker has no seat. */
export function togetherView(stage: Stage, world: ReadonlyWorld<TogetherState>, viewpoint: () => Viewpoint): Sprites {
  const [lookout, grounds, { seat: mySeat }] = [new Lookout(stage, world), new Grounds(), viewpoint()];
  const { scene } = lookout;
  scene.addChild(grounds.sprite);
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
    ...crowdBindings(world),
    {
      with: Net,
      look: () => new Graphics(),
      update: (art, entity) => paintGauges(art as Graphics, playerOf(world, entity), radius[entity]),
    },
    {
      with: Runner,
      look: () => new Container({ children: [runner(), lettering("", 17)] }),
      // Even the seat is read in each frame: after a rewind, an entity may be another player's.
      update(sprite, entity): void {
        const [seat, player] = [seatOf(world, entity), playerOf(world, entity)];
        const [figure, label] = sprite.children;
        const { away, down, safe } = player;
        sprite.tint = TEAM[seat].color;
        sprite.visible = away < WAITS.missed;
        figure.alpha = away > 0 ? 0.3 : down > 0 || safe > 0 ? 0.65 : 1;
        poseRunner(figure, world, entity, player);
        const name = [...(viewpoint().names[seat] ?? "")].slice(0, LONGEST_NAME).join("");
        Object.assign(label, { text: seat === mySeat ? "You" : away > 0 ? "Away" : down > 0 ? "Help!" : name });
        // Over the runner, or wherever else it is whole.
        const half = label.width / 2;
        label.x = Math.min(Math.max(sprite.x, half), FLOOR.width - half) - sprite.x;
        label.y = sprite.y > 1.5 * LABEL_GAP ? -LABEL_GAP : LABEL_GAP;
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

  const paint = (alpha: number): void => {
    lookout.follow(runnerOf(world, mySeat ?? -1) ?? select(world, Runner)[0], alpha);
    grounds.show(world.state.level, wallsOf(world));
  };
  return effects.around(sprites, paint, [lookout]);
}

/** Round the net, the time left to keep a combo, or to lie; inside it, the wait for the next dash. */
function paintGauges(art: Graphics, { combo, winded, down, away }: Player, netRadius: number): void {
  art.clear();
  if (away > 0) return;
  if (multiplierOf(combo) > 1) gauge(art, netRadius + 2, combo.left / ABILITIES.comboBreak, PALETTE.gold);
  gauge(art, netRadius + 2, down / WAITS.down, PALETTE.coral);
  gauge(art, netRadius - 2, winded / ABILITIES.winded, PALETTE.sky);
}
