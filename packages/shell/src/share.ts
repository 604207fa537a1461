import { type Replay, replayFromLink, replayToLink } from "carom";
import { element } from "./dom.ts";

/** The replay in this page's address, if it has one, or the start of one. A bad one throws. */
export function linkedReplay({ href, hash }: Location): Replay | undefined {
  const isReplay = /(#|%(25)*23)replay/i.test(href) || (hash.length > 1 && "#replay".startsWith(hash));
  return isReplay ? replayFromLink(href) : undefined;
}

/** So that a reload starts a game, once the player has moved on from a linked replay. */
export function forgetLinkedReplay(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** So that a reload brings the menu, once the player has asked for that. */
export function forgetLink(): void {
  history.replaceState(null, "", location.pathname);
}

/** Copies a link to the replay, and returns a report that also shows it: not every page may use the clipboard. */
export async function copyLink(replay: Replay): Promise<HTMLElement> {
  let link: string;
  try {
    link = replayToLink(replay, location.origin + location.pathname);
  } catch (error) {
    return element("p", { role: "alert" }, (error as Error).message);
  }
  const field = element("input", { readonly: "", value: link, "aria-label": "Link to this replay" });
  field.addEventListener("focus", () => field.select());
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  return element(
    "div",
    { class: "share" },
    element("p", { role: "alert" }, copied ? "Link copied." : "Copy this link:"),
    field,
  );
}
