import { copyJson } from "../../../core/src/internal.ts";

/** Each world gets its own copy of an input, as it would in a replay. */
export function copyInput<Input>(input: Input): Input {
  return input === undefined ? input : copyJson("recorded input", input);
}
