import { type Lobby, MAX_NAME_LENGTH } from "../../../net/src/internal.ts";
import type { Party } from "../party.ts";
import { button, fill, list, make, row } from "./elements.ts";
import { OptionFields } from "./option-fields.ts";
import { isShort, memberLine, notice, prompt, resultCard, spectatorLine } from "./words.ts";

export interface Commands {
  readonly create: () => void;
  readonly join: (code: string) => void;
  readonly rename: (name: string) => void;
  readonly toggleReady: () => void;
  readonly toggleWatching: () => void;
  readonly choose: (options: Lobby["options"]) => void;
  /** With a match at stake, the first of these asks, and `stay` takes the question away. */
  readonly leave: () => void;
  readonly stay: () => void;
}

/** What the lobby says of a party, beyond what the room has told it. */
export interface Extras {
  readonly link: string;
  /** Such as who has just left. */
  readonly news: string;
  readonly isAskingToLeave: boolean;
}

/** Shows one stage of the lobby at a time. */
export class Panel {
  readonly element = make(
    "section",
    { className: "carom-lobby", ariaLabel: "Play with a friend" },
    "gap: 8px; margin: 0",
  );
  readonly name = make("input", { maxLength: 2 * MAX_NAME_LENGTH, placeholder: "Your name", ariaLabel: "Your name" });
  readonly #status = make("p", { role: "status" });
  readonly #problem = make("p", { role: "alert" });
  readonly #typed = make("input", {
    placeholder: "A friend's code",
    ariaLabel: "A friend's code",
    autocomplete: "off",
  });
  readonly #code = make("strong", { className: "carom-code" }, "font: bold 1.5em ui-monospace, monospace");
  readonly #link = make("input", { readOnly: true, ariaLabel: "Link to this room" });
  readonly #heading = make("h2", { className: "carom-result" });
  readonly #scores = list("Scores");
  readonly #members = list("Players");
  readonly #options: OptionFields;
  readonly #create: HTMLButtonElement;
  readonly #copy: HTMLButtonElement;
  readonly #ready: HTMLButtonElement;
  readonly #watch: HTMLButtonElement;
  readonly #stay: HTMLButtonElement;
  readonly #leave: HTMLButtonElement;
  readonly #joinForm: HTMLFormElement;
  readonly #invitation: HTMLElement;
  /** Each part, with its `display` when it is shown. */
  readonly #parts: Map<HTMLElement, string>;

  constructor({ create, join, rename, toggleReady, toggleWatching, choose, leave, stay }: Commands) {
    this.#options = new OptionFields(choose);
    this.#create = button("Make a room", create);
    this.#ready = button("", toggleReady);
    this.#watch = button("", toggleWatching);
    this.#stay = button("Stay", stay);
    this.#leave = button("", leave);
    this.#create.className = this.#ready.className = this.#stay.className = "primary";
    this.#watch.className = "carom-watch";
    this.#leave.className = "carom-leave";
    this.#joinForm = row("form", this.#typed, make("button", { textContent: "Join" }));
    this.#joinForm.onsubmit = (event) => {
      event.preventDefault();
      join(this.#typed.value);
    };
    this.#copy = button("", async () => {
      this.#link.select();
      // Only a secure page has a clipboard. Elsewhere the link is left selected.
      await navigator.clipboard?.writeText(this.#link.value).then(
        () => Object.assign(this.#copy, { textContent: "Copied" }),
        () => {},
      );
    });
    this.#invitation = row("div", this.#link, this.#copy);
    this.name.onchange = () => rename(this.name.value);
    this.name.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // Or it would also press the button that takes the focus.
      event.preventDefault();
      rename(this.name.value);
      if (this.element.dataset.stage !== "door") this.#ready.focus();
      else if (this.#typed.value.trim()) join(this.#typed.value);
      else create();
    };
    for (const field of [this.name, this.#typed, this.#link]) field.style.cssText += "; flex: 1; width: 100%";
    const parts = [
      ...[
        this.#problem,
        this.#heading,
        this.#scores,
        this.#code,
        this.#invitation,
        this.#members,
        this.#options.element,
      ],
      ...[this.#status, this.name, this.#create, this.#joinForm, this.#ready, this.#stay, this.#leave, this.#watch],
    ];
    this.#parts = new Map(parts.map((part) => [part, part.style.display]));
    this.element.append(...parts);
  }

  /** Before there is a party, or after. */
  showDoor(problem: string): void {
    this.#leave.textContent = "Play alone";
    this.#show("door", [this.name, this.#create, this.#joinForm, this.#leave], "", problem);
  }

  showConnecting(): void {
    this.#leave.textContent = "Cancel";
    this.#copy.textContent = "Copy link";
    this.#show("connecting", [this.#leave], "Connecting…");
  }

  showParty({ lobby, code, connected }: Party, { link, news, isAskingToLeave }: Extras): void {
    const { members, seat, phase } = lobby;
    const me = members[seat];
    const again = phase === "over" ? "Rematch" : "New match";
    this.#ready.textContent = me?.ready ? "Not ready" : me?.playing ? again : "Ready";
    this.#leave.textContent = isAskingToLeave ? "Leave" : "Leave the room";
    if (isAskingToLeave) {
      const isNew = this.#stay.style.display === "none";
      this.#show("notice", [this.#stay, this.#leave], "If you leave, you give up this match.");
      if (isNew) this.#stay.focus();
    } else if (!connected) this.#show("notice", [this.#leave], "The connection was lost. Reconnecting…");
    else if (phase !== "playing" || me?.playing === false) this.#showRoom(lobby, code, link, news);
    else {
      const mayRestart = me && isShort(lobby) && members.filter(Boolean).length >= lobby.minPlayers;
      const controls = [...(mayRestart ? [this.#ready] : []), ...(isShort(lobby) ? [this.#leave] : [])];
      this.#show("notice", controls, isShort(lobby) ? notice(lobby, code) : news || notice(lobby, code));
    }
  }

  #showRoom(lobby: Lobby, code: string, link: string, news: string): void {
    const { members, seat, phase, spectators, maxSpectators } = lobby;
    const { heading, scores } = resultCard(lobby);
    this.#code.textContent = code;
    this.#link.value = link;
    this.#heading.textContent = heading;
    fill(this.#scores, scores);
    const lines = members.flatMap((member, index) => (member ? [memberLine(member, index === seat, lobby)] : []));
    fill(this.#members, spectators.length > 0 ? [...lines, spectatorLine(lobby)] : lines);
    this.#options.show(lobby);
    this.#watch.textContent = seat < 0 ? "Play" : "Only watch";
    const [hasSeat, hasView] = [members.includes(null), spectators.length < maxSpectators];
    const shown = [
      ...[this.#heading, this.#scores, this.#members, this.#options.element].filter(({ textContent }) => textContent),
      ...(hasSeat || (hasView && phase === "waiting") ? [this.#code, this.#invitation] : []),
      ...(members[seat]?.playing ? [] : [this.name]),
      ...(seat >= 0 && (phase !== "playing" || isShort(lobby)) ? [this.#ready] : []),
      ...((seat < 0 ? hasSeat : hasView) ? [this.#watch] : []),
      this.#leave,
    ];
    const stage = phase === "over" ? "over" : "waiting";
    this.#show(stage, shown, `${news} ${prompt(lobby)}`.trim());
  }

  /** Elements are hidden and not made anew, so that neither the focus nor half-typed text is lost. */
  #show(stage: string, controls: readonly HTMLElement[], status: string, problem = ""): void {
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.#problem.textContent = problem;
    const shown = [...controls, ...[this.#status, this.#problem].filter(({ textContent }) => textContent)];
    for (const [part, display] of this.#parts) part.style.display = shown.includes(part) ? display : "none";
    const isNewStage = this.element.dataset.stage !== stage;
    this.element.dataset.stage = stage;
    this.element.hidden = shown.length === 0;
    this.element.style.display = this.element.hidden ? "none" : "grid";
    // Not Rematch: a key that was meant for the game's last moment would press it.
    if (isNewStage && stage === "door") this.#create.focus();
    if (isNewStage && stage === "waiting") this.#ready.focus();
  }
}
