// Shows one example beside its source.
import { sourceFile } from "../source-file.ts";
import { chosen, EXAMPLES } from "./catalogue.ts";

const sources = import.meta.glob<string>("../../../../examples/*/src/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});
const [nav, frame, alone, command, source] = ["nav", "iframe", "#alone", "code", "#source"].map(
  (selector) => document.querySelector(selector) as HTMLElement,
);

for (const { name, page } of EXAMPLES) {
  const ariaCurrent = name === chosen.name ? "page" : null;
  nav.append(
    Object.assign(document.createElement("a"), { href: `?game=${name}`, textContent: page.title, ariaCurrent }),
  );
}

const address = `play.html?game=${chosen.name}`;
// An online game keeps its room in the frame's address, which a reload would lose. So this page's address follows it.
setInterval(() => {
  const { search } = (frame as HTMLIFrameElement).contentWindow?.location ?? {};
  if (search && search !== location.search && /[?&]room=/.test(search + location.search)) {
    history.replaceState(history.state, "", search);
  }
}, 250);
const room = new URLSearchParams(location.search).get("room");
const src = room === null ? address : `${address}&room=${encodeURIComponent(room)}`;
// The keys are the game's from the start.
Object.assign(frame, { src, title: chosen.page.title, onload: () => frame.focus() });
alone.setAttribute("href", address);
command.textContent = `npm run new -- ../my-game --template ${chosen.name}`;

for (const [path, text] of Object.entries(sources)) {
  const name = path.split(`/${chosen.name}/`)[1]?.replace(".check.", ".test.");
  if (name === "src/rules.ts") source.prepend(sourceFile(name, text, true));
  else if (name) source.append(sourceFile(name, text, false));
}
