import { createWorld, ENGINE_REVISION, FormatError, type Game, restore, type World } from "carom";
import { checkGameName, damaged, messageOf, otherVersion, show, storeOf } from "../../../core/src/internal.ts";
import { type Row, sameInput } from "../inputs.ts";
import type { Welcome } from "../wire/welcome.ts";

/** The host's world, in `old` if that is of the same match, so that its view lives on. If this throws, `old` is as it was. */
export function openWorld(
  game: Game,
  welcome: Welcome,
  old: World | undefined,
  confirmedTick: number,
): World<unknown, Row> {
  checkGameName("match", game.name, welcome.game);
  if (welcome.version !== game.version) throw otherVersion("match", game.name, [game.version], welcome.version);
  if (welcome.revision !== ENGINE_REVISION) {
    const revisions = `its engine revision ${show(welcome.revision)}, against ${ENGINE_REVISION} here`;
    throw new FormatError("other-game", `The host has another version of this game: ${revisions}. Reload the page.`);
  }
  try {
    const fits = old && sameInput(storeOf("client", old).settings, welcome.settings);
    const world = fits ? old : createWorld(game, welcome.settings);
    const store = storeOf("client", world);
    // A host that is not as far on has begun anew, and all that happens is news again.
    store.predicted = welcome.tick >= confirmedTick;
    restore(world, welcome.snapshot);
    store.predicted = true;
    return world as World<unknown, Row>;
  } catch (error) {
    throw error instanceof FormatError ? error : damaged("message", `its world cannot be made (${messageOf(error)})`);
  }
}
