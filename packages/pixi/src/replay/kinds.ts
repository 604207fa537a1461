// Tells a game's entities apart by the components that the game itself has added to the engine's.
import { type Entity, has, type World } from "carom";

/** By name, as importing them would bring the whole engine into a game's bundle. */
export const ENGINE_COMPONENTS: readonly string[] = [
  ...["Position", "Velocity", "Rotation", "AngularVelocity", "Collider", "Box", "Polygon", "Static", "OneWay", "Body"],
  ...["Character", "Chaser", "Child", "Health", "Hazard", "Wanderer", "Lifetime", "Joint"],
  ...["Revolute", "Distance", "Spring", "Prismatic", "Wheel", "Weld"].map((kind) => `${kind}Joint`),
];

/** None is near the pink of a contact. */
const COLORS = ["#5ec8ff", "#ffd84d", "#6be585", "#b58cff", "#ff9f45", "#f2f2f2", "#2dd4bf", "#c6a479", "#6f86ff"];
const PLAIN = "#7d93ad";

export interface Kind {
  readonly name: string;
  readonly color: string;
}

/** An entity's kind is the first of the game's own components that it has. Each kind keeps its colour. */
export function kindsIn(world: World): (entity: Entity) => Kind {
  const own = world.game.components.filter(({ name }) => !ENGINE_COMPONENTS.includes(name));
  const kinds = own.map(({ name }, index) => ({ name, color: COLORS[index % COLORS.length] }));
  const plain = { name: "", color: own.length > 0 ? PLAIN : COLORS[0] };
  return (entity) => kinds[own.findIndex((component) => has(world, entity, component))] ?? plain;
}
