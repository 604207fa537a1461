import { Box, count, Health, hypot, type ReadonlyWorld, read } from "carom";
import { bindSprites, type Cue, createCamera, createEffects, cue, type Sprites, type Stage } from "carom/pixi";
import { Graphics } from "pixi.js";
import { Cleared, GROUND, Imp, isLoaded, Knocked, Launched, LEAST_PULL, launchOf, Made, PHYSICS } from "./rules.ts";
import { Popped, SLING, Smashed, STONE, type State, Stone, WIDTH } from "./rules.ts";
import { LEVELS } from "./towers.ts";

const COLOURS = { glass: "#b5ecff", wood: "#d9a05b", stone: "#8d94a1", imp: "#b65cf0" };
export const SCENE = { width: WIDTH, height: 540, background: "#2b2750" };

export const sounds: Cue[] = [
  cue(Launched, "whoosh"),
  cue(Knocked, { hertz: 130, fade: 0.06, noise: 1 }, ({ x, force }) => ({
    pan: x / WIDTH - 0.5,
    volume: Math.min(force / 10, 1.5),
  })),
  cue(Smashed, "blast", ({ of }) => ({ pitch: of === "glass" ? 4 : 1 })),
  cue(Popped, "gift"),
  cue(Cleared, "fanfare"),
];

export function statusOf(world: ReadonlyWorld<State>): string {
  const { level, score, outcome, shots } = world.state;
  if (outcome)
    return `${outcome === "won" ? "Every imp is gone!" : `Out of stones on level ${level + 1}.`} Score ${score}`;
  return `Score ${score} · Level ${level + 1} of ${LEVELS.length} · Imps ${count(world, Imp)} · Stones ${shots}`;
}

function landscape(): Graphics {
  const land = new Graphics().rect(-20, -20, WIDTH + 40, GROUND + 20).fill("#41386f");
  land.circle(300, 130, 46).fill("#ffe9b8");
  land.poly([-20, GROUND, -20, 350, 170, 270, 400, 400, 640, 240, 830, 360, 980, 300, 980, GROUND]).fill("#352e5e");
  land.rect(-20, GROUND, WIDTH + 40, 80).fill("#3a2a28");
  return land.rect(-20, GROUND, WIDTH + 40, 10).fill("#4f9a5b");
}

function impOf(): Graphics {
  const imp = new Graphics()
    .poly([-13, -4, -12, -20, -3, -12, 3, -12, 12, -20, 13, -4])
    .circle(0, 0, 14)
    .fill(COLOURS.imp);
  imp.circle(-6, -2, 4).circle(5, -2, 4).fill("white");
  return imp.circle(-7, -2, 2).circle(4, -2, 2).roundRect(-5, 6, 9, 2, 1).fill("#1c1233");
}

/** The fork, its band, the stones that wait, and the start of the stone's way. */
function drawSling(sling: Graphics, { state }: ReadonlyWorld<State>): void {
  const [{ x, y }, { pull }] = [SLING, state];
  const pouch = [x + 0.6 * pull.x, y + 0.6 * pull.y] as const;
  sling
    .clear()
    .moveTo(x, GROUND)
    .lineTo(x, y + 36)
    .lineTo(x - 16, y)
    .moveTo(x, y + 36)
    .lineTo(x + 16, y);
  sling.stroke({ color: "#8a5a33", width: 8, cap: "round", join: "round" });
  sling
    .moveTo(x - 16, y)
    .lineTo(...pouch)
    .lineTo(x + 16, y)
    .stroke({ color: "#e0564f", width: 3 });
  if (isLoaded(state)) sling.circle(...pouch, STONE);
  for (let i = Number(isLoaded(state)); i < state.shots; i++) sling.circle(x - 10 - 24 * i, GROUND - STONE, STONE);
  sling.fill("#e8e4f0");
  if (hypot(pull.x, pull.y) < LEAST_PULL) return;
  const speed = launchOf(pull);
  for (let t = 3; t < 28; t += 3)
    sling.circle(x + speed.x * t, y + speed.y * t + (PHYSICS.gravity.y * t * (t + 1)) / 2, 3);
  sling.fill("#ffffff90");
}

export function view(stage: Stage, world: ReadonlyWorld<State>): Sprites {
  const camera = createCamera(stage);
  const [, sling] = [landscape(), new Graphics()].map((part) => camera.space.addChild(part));
  const sprites = bindSprites(camera.space, world, [
    {
      with: [Made, Box],
      look(piece): Graphics {
        const { width, height } = read(world, piece, Box);
        const block = new Graphics()
          .rect(-width / 2, -height / 2, width, height)
          .fill(COLOURS[read(world, piece, Made).of]);
        return block.stroke({ color: "#00000060", width: 1.5, alignment: 1 });
      },
      update(sprite, piece): void {
        const { current, max } = read(world, piece, Health);
        sprite.tint = current < max / 2 ? "#a99" : "white";
      },
    },
    { with: Imp, look: impOf },
    { with: Stone, look: () => new Graphics().circle(0, 0, STONE).fill("#e8e4f0").circle(4, -3, 3).fill("#a9a3b8") },
  ]);
  const effects = createEffects(stage, camera.space, world);
  effects.on(Smashed, (piece) => effects.burst(piece, { color: COLOURS[piece.of], speed: 220, size: 4, gravity: 700 }));
  effects.on(Popped, (at) => effects.burst(at, { color: COLOURS.imp, count: 30, speed: 260, size: 6 }));
  effects.on(Knocked, ({ force }) => force > 12 && camera.shake(5));
  effects.on(Cleared, () => effects.flash());
  return {
    space: camera.space,
    draw(alpha): void {
      drawSling(sling, world);
      sprites.draw(alpha);
      effects.draw();
    },
    destroy(): void {
      for (const part of [effects, sprites, camera]) part.destroy();
    },
  };
}
