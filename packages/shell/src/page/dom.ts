import type { Choice } from "../input/controller.ts";

/** Makes an element. Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Leaves unchanged text alone, or a screen reader would announce it again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function buttonFor({ action, act }: Choice, style = ""): HTMLButtonElement {
  const button = element("button", { type: "button", class: style }, action);
  button.addEventListener("click", act);
  return button;
}

/** Fills an element from data, again only when the data has changed. */
export function filler<Data>(parent: HTMLElement, make: (data: Data) => Node[]): (data: Data) => void {
  let shown: string | undefined;
  return (data) => {
    const key = JSON.stringify(data);
    if (key !== shown) parent.replaceChildren(...make(data));
    shown = key;
  };
}
