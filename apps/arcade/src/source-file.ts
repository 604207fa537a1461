/** A file's text, folded away under its name unless it is `open`. */
export function sourceFile(name: string, text: string, open: boolean): HTMLElement {
  const details = Object.assign(document.createElement("details"), { open });
  details.append(
    Object.assign(document.createElement("summary"), { textContent: name }),
    Object.assign(document.createElement("pre"), { textContent: text }),
  );
  return details;
}
