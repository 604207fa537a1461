// Every number that tunes the solver. A length is a share of a size, which is half a body's thickness, so that units
// do not matter. A pair goes by the size of the smaller body that can move.
import type { Int } from "./machine.ts";

/** What counts as exactly touching: these shares of the size and of the coordinates. */
export const TOUCHING: number = 1e-10;
export const ROUNDING: number = 2e-15;
/** A point gets a radius of this many of those tolerances, or once it touched a line it would not know its side. */
export const HAIR: number = 4096;
/** A point or a line that meets what spins gets this share of that one's reach. A thinner one would take too many impacts to follow. */
export const SPUN_HAIR: number = 1e-4;
/** A ledge this high catches nothing, and a gap this wide does not end a contact. */
export const SLOP: number = 0.01;
/** In a heap, pairs this close are solved before they touch, as they may be pushed together. */
export const NEAR: number = 0.05;
/** No move leaves a deeper overlap than this, with a body or with something immovable. */
export const BODY_DEPTH: number = 0.045;
export const WALL_DEPTH: number = 0.015;
/** An overlap this much deeper again was made by a rule, and is undone by `EASING` a tick. */
export const BURIED: number = 0.005;
export const EASING: number = 0.1;
/** A one-way surface, or ground, faces upwards by at least this much. */
export const UPWARDS: number = 0.02;

/** A fat box has this margin, and room for this many more ticks of motion. They change only the speed. */
export const FAT_MARGIN: number = 0.25;
export const FAT_TICKS: number = 8;

/** Of pieces whose fat boxes meet. They take half a gigabyte. */
export const MOST_PAIRS: Int = 2000000;

/** What closes no faster than this many ticks of gravity would make it does not bounce, so that bouncing ends. */
export const RESTING: number = 2;
/** Nor do two bodies of a heap that close at less than this. */
export const JOSTLING: number = 0.1;
/** Whatever closes faster than this is an impact, even in a heap. */
export const FAST: number = 2;

/**
 * A constraint is a damped spring. Each sub-step undoes a share of its error, its recovery, and lets a share of its
 * impulse go. Its stiffness is their ratio, times the mass and the square of the number of sub-steps. A stack rings
 * unless that ratio is less than the number of solves in a sub-step.
 */
export const STIFFNESS: number = 0.8;
/** What is immovable is this much stiffer, as it may be sunk into less. */
export const WALL_STIFFNESS: number = 1.5;
export const JOINT_STIFFNESS: number = 0.5;
/** For a whole tick. So slow a recovery damps a deep heap; a few bodies can have more, and are soon exactly in touch. */
export const RECOVERY: number = 0.3;
export const MOST_RECOVERY: number = 0.25;
/** The least for a joint, in a sub-step. With less, three links on one body ring more and more. */
export const JOINT_RECOVERY: number = 0.06;
/** A contact learns its lasting load, and bears that with no overlap. This is a share of the rate that would ring. */
export const LEARNING: number = 0.35;
/** A heap that rose faster would keep setting off slides, and with no friction it would never sleep. */
export const HEAP_LEARNING: number = 0.12;
/** An island gets the sub-steps that keep its worst overlap to the first, and would keep it to the second unlearned. */
export const SAG: number = 0.025;
export const UNLEARNED_SAG: number = 0.08;
/** In a large island, that is of contacts with up to this many times the usual load. */
export const OUTLIER: number = 4;
/** Likewise the stretch of a joint, as a share of its bodies' reach. An island of thousands may stretch by more. */
export const STRETCH: number = 0.02;
export const MOST_STRETCH: number = 0.1;
/** A blow may open it by about this much, for a moment. */
export const BLOW_STRETCH: number = 0.05;
/** In radians a tick. The sub-steps could not follow an anchor that went round any faster. */
export const JOINED_SPIN: number = 2;
/** And a column of bodies gets this many times the stiffness at which it would buckle. */
export const BUCKLING: number = 2.5;
export const FEWEST_STEPS: Int = 4;
/** An island that needs fewer loses this share of them a tick. To follow its loads closely would pump energy in. */
export const STEP_DECAY: number = 0.01;
/** A large island may have this many, and a small one as many more as make `STEP_WORK` solves. */
export const MOST_STEPS: Int = 24;
export const STEP_WORK: Int = 8192;
/** Islands are solved together until they have this many constraints: enough to fill lanes, few enough for a cache. */
export const BATCH: Int = 256;

/** An impact is passed at once through this many bodies that do not bounce; in a heap, through fewer. */
export const CLUSTER: Int = 32;
export const HEAP_CLUSTER: Int = 6;
/** A body that has cost this much in a tick, at 1 for a plain bounce, stays where it is until the next. */
export const IMPACT_WORK: Int = 1024;

/** A body is calm while its speed is under these shares of a tick's gravity, and of its size. */
export const CALM_BY_GRAVITY: number = 0.1;
export const CALM_BY_SIZE: number = 0.001;
export const TICKS_TO_SLEEP: Int = 30;
/** An island of no more than `CLUSTER` waits up to this long to creep the last hair, so that it rests exactly in touch. */
export const TICKS_TO_SEAT: Int = 120;
export const SEATED: number = 2e-8;

/** A character pushes up to its own mass freely, and slows to a stop at this many times that. */
export const STRENGTH: number = 3;
