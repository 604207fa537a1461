import { createButton } from "../../../pixi/src/internal.ts";
import { optionsFrom, type Prompt } from "../mode.ts";
import { capitalised } from "../words.ts";
import { element } from "./dom.ts";

/** A row of radio buttons. Their `input` events rise to the element that is returned. */
export function picker(name: string, label: string, choices: readonly string[], chosen: string): HTMLElement {
  const options = choices.map((value) => {
    const radio = element("input", { type: "radio", name, value });
    radio.checked = value === chosen;
    return element("label", {}, radio, capitalised(value));
  });
  return element("div", { class: "picker", role: "radiogroup", "aria-label": label }, ...options);
}

/** With `focused`, it keeps the focus when its card is made again. */
export function modePicker(
  names: readonly string[],
  chosen: string,
  focused: boolean,
  onPick: (name: string) => void,
): HTMLElement {
  const radios = picker("mode", "Mode", names, chosen);
  if (focused) radios.querySelector(":checked")?.setAttribute("data-focus", "");
  radios.addEventListener("input", ({ target }) => onPick((target as HTMLInputElement).value));
  return radios;
}

/** A mode's prompt on the start screen. */
export class PromptField {
  readonly element: HTMLElement = element("div", { class: "prompt" });
  readonly #prompt: Prompt;
  readonly #complaint = element("p", { id: "complaint", role: "alert" });

  constructor(prompt: Prompt, answer: string) {
    const { question, usual, choices, presets = [] } = prompt;
    this.#prompt = prompt;
    if (choices) {
      const chosen = choices.includes(answer) ? answer : usual;
      this.element.append(element("p", {}, question), picker("answer", question, choices, chosen));
    } else {
      const typing = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go" };
      const input = element("input", { ...typing, value: answer, placeholder: usual, "data-focus": "" });
      input.setAttribute("aria-describedby", "complaint");
      this.element.append(element("label", {}, question, input));
      const buttons = presets.map(({ name, answer: value }) => createButton(name, () => this.#type(value)));
      this.element.append(element("div", { class: "buttons" }, ...buttons));
    }
    this.element.append(this.#complaint);
  }

  /** What is there now, in its plain form; or nothing, if it is bad. */
  get answer(): string | undefined {
    const given = optionsFrom(this.#prompt, this.#input.value);
    return given && this.#prompt.format(given.options);
  }

  /** The options that the answer gives. A bad answer stays, with a message beside it, and gives nothing. */
  read(answer: string = this.#input.value): { readonly options: unknown } | undefined {
    try {
      return { options: this.#prompt.parse(answer) };
    } catch (error) {
      this.#complaint.textContent = (error as Error).message;
      if (!this.#prompt.choices) this.#input.setAttribute("aria-invalid", "true");
      this.#input.focus();
      return undefined;
    }
  }

  #type(answer: string): void {
    this.#input.value = answer;
    this.#input.removeAttribute("aria-invalid");
    this.#complaint.textContent = "";
    this.#input.dispatchEvent(new Event("input", { bubbles: true }));
    // On a touch screen the focus would bring up a keyboard.
    if (!document.documentElement.classList.contains("touch")) this.#input.focus();
  }

  get #input(): HTMLInputElement {
    return this.element.querySelector(":checked, input:not([type])") as HTMLInputElement;
  }
}
