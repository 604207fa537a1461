/** An entity's id: a whole number from 1 to the world's capacity, and its index in every column. */
export type Entity = number;

/** No entity. An `"entity"` field starts as this, and returns to it when its target is despawned. */
export const NONE: Entity = 0;
