const pages = import.meta.glob<string>("../../../../examples/*/index.html", {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface Example {
  /** Its folder in `examples`. */
  readonly name: string;
  readonly page: Document;
}

export const EXAMPLES: readonly Example[] = Object.entries(pages)
  .map(([path, html]) => ({
    name: path.split("/").at(-2) as string,
    page: new DOMParser().parseFromString(html, "text/html"),
  }))
  .sort((a, b) => Number(b.name === "platformer") - Number(a.name === "platformer"));

const wanted =
  document.documentElement.dataset.game ?? new URLSearchParams(location.search).get("game")?.trim().toLowerCase();

/** The page's own, or the one in the address, or else the first. */
export const chosen: Example = EXAMPLES.find(({ name }) => name === wanted) ?? EXAMPLES[0];
