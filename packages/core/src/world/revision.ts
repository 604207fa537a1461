/**
 * The edition of the engine's arithmetic. It is raised, once a release at most, when any system's bits change.
 * Replays store it, and both sides of an online match must have the same.
 */
export const ENGINE_REVISION: number = 2;
