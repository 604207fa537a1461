import { controllerFor, counted, defineMode, type Mode, PAD } from "@carom/shell";
import { news } from "./news.ts";
import {
  CrateOpened,
  citiesOf,
  classic,
  comboOf,
  HEIGHT,
  healthOf,
  isOn,
  isOver,
  Lull,
  MissileDestroyed,
  MissileLanded,
  ShotFired,
  siege,
  WaveCleared,
  WIDTHS,
} from "./rules/index.ts";
import { sights } from "./sights.ts";
import { CLASSIC_SCENE, classicView, SIEGE_SCENE, siegeView } from "./view/index.ts";

export const siegeMode: Mode = defineMode({
  game: siege,
  goal: "Burst your shots in the missiles' way, and save the cities. Shots are scarce, but blasts chain.",
  controls: [
    { keys: ["Click"], does: "Fire there" },
    { keys: ["↑", "←", "↓", "→"], does: "Aim" },
    { keys: ["Space"], does: "Fire" },
  ],
  touchHint: "Tap the sky to fire there.",
  unit: "point",
  optionsFor: (room) => ({
    width: WIDTHS.findLast((width) => width / HEIGHT <= (1.15 * room.width) / room.height) ?? WIDTHS[0],
  }),
  scene: SIEGE_SCENE,
  controller: sights,
  view: siegeView,
  status: (world) => ({
    readouts: {
      Wave: world.state.wave,
      Cities: citiesOf(world).length,
      Shots: world.state.ammo,
      Combo: `×${comboOf(world) || 1}`,
      Score: world.state.score,
    },
    score: world.state.score,
    message: news(world),
    banner: isOn(world, Lull) ? `Wave ${world.state.wave}` : "",
  }),
  sounds: { shot: ShotFired, blast: MissileDestroyed, crash: MissileLanded, gift: CrateOpened, fanfare: WaveCleared },
  ending(world) {
    const { score, wave, kills } = world.state;
    const detail = `${counted(score, "point")}. You reached wave ${wave}, and shot down ${counted(kills, "missile")}.`;
    return citiesOf(world).length === 0 ? { title: "The last city fell", detail, score } : undefined;
  },
});

const TURNS: Partial<Record<string, "left" | "right">> = {
  left: "left",
  right: "right",
  "stick.left": "left",
  "stick.right": "right",
};

export const classicMode: Mode = defineMode({
  game: classic,
  goal: "Shoot the missiles before they land. You never stop moving, and five landings end the game.",
  controls: [
    { keys: ["←", "→"], does: "Turn" },
    { keys: ["Space"], does: "Fire" },
  ],
  touchHint: "Turn with your left thumb, and fire with your right.",
  unit: "missile",
  scene: CLASSIC_SCENE,
  controller: controllerFor(
    {
      sticks: { stick: { ...PAD.stick, ways: 4 } },
      buttons: {
        left: { keys: "ArrowLeft", touch: { label: "Left", side: "left" } },
        right: { keys: "ArrowRight", touch: { label: "Right", side: "left" } },
        fire: { keys: "Space", pad: PAD.action, touch: "Fire" },
      },
    },
    ({ fire }, presses) => ({ turn: presses.map((press) => TURNS[press]).findLast(Boolean), fire: fire.pressed }),
  ),
  view: classicView,
  status: (world) => ({ readouts: { Health: healthOf(world), Score: world.state.score }, score: world.state.score }),
  sounds: { shot: ShotFired, blast: MissileDestroyed, crash: MissileLanded },
  ending(world) {
    const { score } = world.state;
    return isOver(world)
      ? { title: "Game over", detail: `You shot down ${counted(score, "missile")}.`, score }
      : undefined;
  },
});
