// The parts of `runGame` that the arcade's shell is built on too. They are no part of the package's surface.
export { EchoGuard } from "./menu/echo-guard.ts";
