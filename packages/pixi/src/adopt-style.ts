const sheets = /* @__PURE__ */ new Map<string, CSSStyleSheet>();

/** As a constructed sheet, which a content security policy allows where it would refuse a style element. */
export function adoptStyle(container: HTMLElement, style: string): void {
  let sheet = sheets.get(style);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    sheets.set(style, sheet);
  }
  const root = container.getRootNode();
  const scope = root instanceof ShadowRoot ? root : document;
  if (!scope.adoptedStyleSheets.includes(sheet)) scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet];
}
