import type { Bend } from "../../shape/trail.ts";
import { Bodies } from "./bodies.ts";
import { Contacts } from "./contacts.ts";
import { ImpulseSolver } from "./impulse-solver.ts";
import { Islands } from "./islands.ts";
import { Leashes } from "./leashes.ts";
import { NarrowPhase } from "./narrow-phase.ts";

/** What the steps of a tick share. None of it is state: each tick fills it anew. */
export class Workspace {
  /** Where bodies have bounced in flight, in order of time for each. */
  readonly bounces: (Bend & { readonly body: number })[] = [];
  readonly bodies: Bodies = new Bodies();
  readonly narrow: NarrowPhase = new NarrowPhase(this.bodies);
  readonly contacts: Contacts = new Contacts(this.bodies, this.narrow);
  readonly leashes: Leashes = new Leashes(this.bodies);
  readonly island: Islands = new Islands(this.bodies, this.contacts);
  readonly solver: ImpulseSolver = new ImpulseSolver(this.bodies, this.contacts);
}
