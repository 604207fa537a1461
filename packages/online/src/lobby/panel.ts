// The lobby's elements. They take the page's font and colours, and have only the styles that lay them out.
import { MAX_NAME_LENGTH } from "../../../net/src/internal.ts";
import type { Party } from "../party.ts";
import { isShort, memberLine, notice, prompt } from "./words.ts";

export interface Commands {
  readonly create: () => void;
  readonly join: (code: string) => void;
  readonly rename: (name: string) => void;
  readonly toggleReady: () => void;
  readonly leave: () => void;
}

const CONTROL = "box-sizing: border-box; min-width: 44px; min-height: 44px; font: inherit";
const COLUMN = "gap: 8px; margin: 0";

export class Panel {
  readonly element = make("section", { className: "carom-lobby", ariaLabel: "Play with a friend" }, COLUMN);
  readonly name = make("input", { maxLength: 2 * MAX_NAME_LENGTH, placeholder: "Your name", ariaLabel: "Your name" });
  readonly #status = make("p", { role: "status" }, "margin: 0");
  readonly #problem = make("p", { role: "alert" }, "margin: 0");
  readonly #typed = make("input", {
    placeholder: "A friend's code",
    ariaLabel: "A friend's code",
    autocomplete: "off",
  });
  readonly #code = make("strong", { className: "carom-code" }, "font: bold 1.5em ui-monospace, monospace");
  readonly #link = make("input", { readOnly: true, ariaLabel: "Link to this room" });
  readonly #members = make(
    "ul",
    { ariaLabel: "Players" },
    "margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere",
  );
  readonly #create: HTMLButtonElement;
  readonly #ready: HTMLButtonElement;
  readonly #leave: HTMLButtonElement;
  readonly #joinForm: HTMLFormElement;
  readonly #invitation: HTMLElement;

  constructor({ create, join, rename, toggleReady, leave }: Commands) {
    this.#create = button("Make a room", create);
    this.#ready = button("", toggleReady);
    this.#leave = button("", leave);
    this.#create.className = this.#ready.className = "primary";
    this.#joinForm = row("form", this.#typed, make("button", { textContent: "Join" }));
    this.#joinForm.onsubmit = (event) => {
      event.preventDefault();
      join(this.#typed.value);
    };
    const copy = button("Copy link", async () => {
      this.#link.select();
      // Only a secure page has a clipboard. Elsewhere the link is left selected.
      await navigator.clipboard?.writeText(this.#link.value).then(
        () => Object.assign(copy, { textContent: "Copied" }),
        () => {},
      );
    });
    this.#invitation = row("div", this.#link, copy);
    this.name.onchange = () => rename(this.name.value);
    for (const field of [this.name, this.#typed, this.#link]) field.style.cssText += "; flex: 1; width: 100%";
    const parts = [this.#problem, this.#code, this.#invitation, this.#members, this.#status, this.name];
    this.element.append(...parts, this.#create, this.#joinForm, this.#ready, this.#leave);
  }

  /** Before there is a party, or after. */
  showDoor(problem: string): void {
    this.#leave.textContent = "Play alone";
    this.#show("door", [this.name, this.#create, this.#joinForm, this.#leave], "", problem);
  }

  showConnecting(): void {
    this.#leave.textContent = "Cancel";
    this.#show("connecting", [this.#leave], "Connecting…");
  }

  showParty({ lobby, code, connected }: Party, link: string): void {
    const { members, seat, phase } = lobby;
    this.#leave.textContent = "Leave the room";
    if (!connected) this.#show("notice", [this.#leave], "The connection was lost. Reconnecting…");
    else if (phase === "playing") this.#show("notice", isShort(lobby) ? [this.#leave] : [], notice(lobby, code));
    else {
      this.#code.textContent = code;
      this.#link.value = link;
      const lines = members.flatMap((member, index) => (member ? [memberLine(member, index === seat)] : []));
      this.#members.replaceChildren(...lines.map((textContent) => make("li", { textContent })));
      this.#ready.textContent = members[seat]?.ready ? "Not ready" : phase === "over" ? "Rematch" : "Ready";
      const invitation = members.includes(null) ? [this.#code, this.#invitation] : [];
      const name = phase === "over" ? [] : [this.name];
      this.#show(phase, [...invitation, this.#members, ...name, this.#ready, this.#leave], prompt(lobby));
    }
  }

  /** Elements are hidden and not made anew, so that neither the focus nor half-typed text is lost. */
  #show(stage: string, controls: readonly HTMLElement[], status: string, problem = ""): void {
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.#problem.textContent = problem;
    const shown = [...controls, ...[this.#status, this.#problem].filter(({ textContent }) => textContent)];
    for (const child of this.element.children as Iterable<HTMLElement>) {
      const isRow = child === this.#joinForm || child === this.#invitation;
      child.style.display = shown.includes(child) ? (isRow ? "flex" : "") : "none";
    }
    const isNewStage = this.element.dataset.stage !== stage;
    this.element.dataset.stage = stage;
    this.element.hidden = shown.length === 0;
    this.element.style.display = this.element.hidden ? "none" : "grid";
    // Not Rematch: a key that was meant for the game's last moment would press it.
    if (isNewStage && stage === "door") this.#create.focus();
    if (isNewStage && stage === "waiting") this.#ready.focus();
  }
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  style: string = tag === "input" || tag === "button" ? CONTROL : "",
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = style;
  return element;
}

/** The second click of a double one may land on what has taken the button's place, so it does nothing. */
function button(textContent: string, act: () => void): HTMLButtonElement {
  return make("button", { textContent, type: "button", onclick: ({ detail }) => void (detail < 2 && act()) });
}

function row<Tag extends "form" | "div">(tag: Tag, ...children: HTMLElement[]): HTMLElementTagNameMap[Tag] {
  const element = make(tag, {}, "gap: 8px");
  element.append(...children);
  return element;
}
