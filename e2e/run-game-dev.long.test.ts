// `runGame` as its maker meets it: under Vite's development server, and in React's Strict Mode.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { describe, expect, it, onTestFinished } from "vitest";
import { sourceAliases } from "../scripts/source-aliases.js";
import { button, heading } from "./support/arcade.ts";
import { failOnErrors, launchChromium, noBrowser } from "./support/browser.ts";

const manual = readFileSync(join(import.meta.dirname, "../docs/running.md"), "utf8");

async function develop(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "carom-dev-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(join(import.meta.dirname, "fixtures/run"), root, { recursive: true });
  symlinkSync(join(import.meta.dirname, "node_modules"), join(root, "node_modules"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const server = await createServer({
    ...{ root, configFile: false, logLevel: "silent", cacheDir: join(root, ".vite") },
    resolve: { alias: sourceAliases },
    server: { host: "127.0.0.1", port: 0, fs: { allow: [root, join(import.meta.dirname, "..")] } },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 640, height: 800 } });
  failOnErrors(page);
  await page.goto(server.resolvedUrls.local[0]);
  const game = join(root, "game.ts");
  return { page, edit: (from, to) => writeFileSync(game, readFileSync(game, "utf8").replace(from, to)) };
}

describe.skipIf(noBrowser)("runGame", () => {
  it("keeps the world through an edit, says why it cannot, and begins again on a reload by hand", async () => {
    const { page, edit } = await develop();
    const until = (script) => page.waitForFunction(`window.run?.world && ${script}`);
    await button(page, "Play").click();
    await page.keyboard.press("Space");
    await until("run.world.state.shots === 1");
    edit("SPEED = 1", "SPEED = 2");
    await until("run.world.state.speed === 2 && run.world.state.shots === 1");

    await page.keyboard.press("Escape");
    const tick = await page.evaluate("run.world.tick");
    edit("SPEED = 2", "SPEED = 3");
    await page.getByText("Your edit is in").waitFor();
    await until("window.draws > 5");
    expect(await page.evaluate("run.world.tick")).toBe(tick);

    edit('"Ship"', '"Boat"');
    expect(await page.getByRole("alert").innerText()).toMatch(/could not stay where it was.*Ship/);
    edit('"Boat"', '"Ship"');
    await page.getByText("Your edit is in").waitFor();
    expect(await page.evaluate("run.world.tick")).toBe(tick);
    await page.reload();
    await heading(page, "Dash").waitFor();
    expect(await page.evaluate("run.world.tick")).toBe(0);
  });

  it("is the manual's React component, mounted twice and unmounted", async () => {
    const { page } = await develop({
      "Game.tsx": manual.match(/```tsx\n(.*?)```/s)[1],
      "main.ts": `import { createElement as h, StrictMode } from "react";
        import { createRoot } from "react-dom/client";
        import { Game } from "./Game.tsx";
        const { getContext } = HTMLCanvasElement.prototype;
        window.contexts = new Set();
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          const context = getContext.call(this, kind, ...rest);
          if (kind === "webgl2") contexts.add(context);
          return context;
        };
        window.root = createRoot(one);
        root.render(h(StrictMode, null, h(Game), h(Game)));`,
    });
    const live = () => page.evaluate("[...contexts].filter((context) => !context.isContextLost()).length");
    await button(page, "Play").nth(1).waitFor();
    await button(page, "Play").first().click();
    expect([await page.locator("canvas").count(), await page.getByRole("dialog").count(), await live()]).toEqual([
      2, 1, 2,
    ]);

    await page.evaluate("root.unmount()");
    await page.keyboard.press("Space");
    await page.waitForFunction("scrollY > 0");
    const frames = page.evaluate(async () => {
      let asked = 0;
      window.requestAnimationFrame = () => asked++;
      await new Promise((done) => setTimeout(done, 200));
      return asked;
    });
    expect([await page.locator(".carom-game").count(), await live(), await frames]).toEqual([0, 0, 0]);
  });
});
