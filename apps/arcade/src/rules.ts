// Shows the source of one game's rules, or of all of them.
const sources = import.meta.glob<string>(["../../*/src/rules/*.ts", "!**/*.test*.ts", "!**/index.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const game = new URLSearchParams(location.search).get("game")?.trim().toLowerCase();
const files = Object.entries(sources).map(([path, text]) => ({ name: path.replace("../../", ""), text }));
const own = files.filter(({ name }) => name.startsWith(`${game}/`));

for (const { name, text } of own.length > 0 ? own : files) {
  const details = Object.assign(document.createElement("details"), { open: /(siege|horde|daily)\.ts$/.test(name) });
  details.append(
    Object.assign(document.createElement("summary"), { textContent: name }),
    Object.assign(document.createElement("pre"), { textContent: text }),
  );
  document.querySelector("main")?.append(details);
}
