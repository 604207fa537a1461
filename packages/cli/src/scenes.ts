// The module that the viewer takes the game of a failed `checkTouch` or `checkBroadPhase` from.
export * from "carom/testing";
