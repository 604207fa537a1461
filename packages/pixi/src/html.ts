export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** Setting unchanged text would make a screen reader say it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function alertOf(textContent: string): HTMLElement {
  return create("p", { role: "alert", textContent });
}

/** The least size of something that a finger presses. */
export const TOUCH_TARGET = "box-sizing: border-box; min-width: 44px; min-height: 44px";

/** A click does not give it the focus, or it would take Space and Enter from the game. */
export function createButton(text: string, onclick: () => void, more?: Partial<HTMLButtonElement>): HTMLButtonElement {
  const button = create("button", { type: "button", textContent: text, onclick, ...more });
  button.onmousedown = (event) => event.preventDefault();
  button.style.cssText = TOUCH_TARGET;
  return button;
}
