// Becomes an example's own page, which lies outside the site's folder, and runs it.
import { chosen } from "./catalogue.ts";

const mains = import.meta.glob("../../../../examples/*/src/main.ts");

document.title = chosen.page.title;
document.head.append(...chosen.page.querySelectorAll("style"));
document.body.replaceWith(chosen.page.body);
mains[`../../../../examples/${chosen.name}/src/main.ts`]();
