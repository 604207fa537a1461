// Becomes an example's own page, which lies outside the site's folder, and runs it.
// The rest of the shell would bring its styles, which move the example's touch controls.
import { withReleases } from "@carom/shell/frozen";
import { type Game, replayFromLink } from "carom";
import { chosen } from "./catalogue.ts";

const mains = import.meta.glob("../../../../examples/*/src/main.ts");
const rules = import.meta.glob<object>("../../../../examples/*/src/rules.ts");
const folder = `../../../../examples/${chosen.name}/src`;

/** An example is a template too, and a new game has no old replays. So it is here that its frozen builds are added. */
async function addFrozenBuilds(): Promise<void> {
  const replay = replayFromLink(location.href);
  const game: Game | undefined = Object.values(await rules[`${folder}/rules.ts`]()).find((each) => each?.systems);
  if (game) Object.assign(game, await withReleases(game, replay));
}

document.title = chosen.page.title;
// Another replay may need another build.
window.addEventListener("hashchange", () => location.reload());
// The example itself tells of a link that does not open.
(location.hash ? addFrozenBuilds() : Promise.resolve()).catch(() => {}).then(mains[`${folder}/main.ts`]);
