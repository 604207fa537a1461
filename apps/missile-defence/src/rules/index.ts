export { classic, healthOf, type Input, isOver, type State } from "./classic.ts";
export { BULLET, Bullet, DEFENDER, Defender, MISSILE, Missile, SCENE } from "./pieces.ts";
