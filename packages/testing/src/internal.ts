// What `carom explore` needs beyond what users get. It is no entry point, and may change at will.
export { saveReplay } from "./check-failure.ts";
export { type Survey, survey, USUAL_TICKS } from "./explore/survey.ts";
