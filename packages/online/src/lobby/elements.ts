// The lobby's elements take the page's font and colours, and have only the styles that lay them out.

const CONTROL = "box-sizing: border-box; min-width: 44px; min-height: 44px; font: inherit";
const CONTROLS = ["input", "button", "select"];

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  style: string = CONTROLS.includes(tag) ? CONTROL : "margin: 0",
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = style;
  return element;
}

/** The second click of a double one may land on what has taken the button's place, so it does nothing. */
export function button(textContent: string, act: () => void): HTMLButtonElement {
  return make("button", { textContent, type: "button", onclick: ({ detail }) => void (detail < 2 && act()) });
}

export function row<Tag extends "form" | "div" | "label">(
  tag: Tag,
  ...children: (HTMLElement | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = make(tag, {}, "display: flex; gap: 8px; align-items: center; justify-content: space-between");
  element.append(...children);
  return element;
}

export function list(ariaLabel: string): HTMLUListElement {
  return make("ul", { ariaLabel }, "margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere");
}

export function fill(element: HTMLUListElement, lines: readonly string[]): void {
  element.replaceChildren(...lines.map((textContent) => make("li", { textContent })));
}
