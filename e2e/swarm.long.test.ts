import { describe, expect, it } from "vitest";
import { SIZE, Swarm } from "../apps/swarm/src/rules/index.ts";
import { button, holdFrames, SITE } from "./support/arcade.ts";
import { noBrowser, useSite } from "./support/browser.ts";

describe.skipIf(noBrowser)("Swarm, built", () => {
  const open = useSite(() => SITE);

  it("runs one scene through Carom, and through a peer that it fetches only when asked", async () => {
    const fetched = [];
    const page = await open("", {
      prepare: async (opened) => opened.on("request", (request) => fetched.push(request.url())),
    });
    await page.getByRole("link", { name: /Swarm/ }).click();
    await page.getByRole("slider", { name: /Circles/ }).fill("1");
    await page.getByRole("radio", { name: "Giants" }).check();
    await page.getByText(/^Carom [\d.]+ ms$/).waitFor();
    expect(await page.locator(".contacts").textContent()).toMatch(/[1-9][\d,]* contacts/);
    expect([await page.locator("form strong").textContent(), fetched.filter((url) => /bush/.test(url))]).toEqual([
      "2,000",
      [],
    ]);
    await page.getByRole("radio", { name: "Kdbush" }).check();
    await page.getByText(/Carom [\d.]+ ms.*kdbush [\d.]+ ms/).waitFor();
    expect(fetched.filter((url) => /bush/.test(url))).toHaveLength(1);
  });

  /** With frames held, and 1,000 circles. */
  async function openSmall(visit) {
    const page = await open("swarm/", { prepare: (opened) => holdFrames(opened, 60), ...visit });
    await page.locator(".room canvas").waitFor();
    await page.getByRole("slider", { name: /Circles/ }).fill("0");
    return page;
  }

  async function reportOf(page) {
    await page.evaluate(() => [advance(0), advance(2)]);
    return page.getByRole("complementary", { name: "Inspector" }).textContent();
  }

  it("runs what it says, which is what was chosen, after Back", async () => {
    const page = await openSmall();
    await page.getByRole("radio", { name: "Mixed" }).check();
    await page.goto(new URL("../rules/", page.url()).href);
    await page.goBack();
    await page.locator(".room canvas").waitFor();
    await button(page, "Inspect").dispatchEvent("click");
    expect([
      await page.locator("form strong").textContent(),
      await page.getByRole("radio", { name: "Mixed" }).isChecked(),
      await reportOf(page),
    ]).toEqual(["1,000", true, expect.stringMatching(/Entities +1000\n/)]);
  });

  it("opens the inspector, which pins a circle and steps the swarm", async () => {
    const page = await openSmall();
    await page.keyboard.press("KeyI");
    await reportOf(page);
    await button(page, "Hold").dispatchEvent("click");
    const { x, y, width, height } = await page.locator(".room canvas").boundingBox();
    const { circles } = new Swarm("uniform", 1000);
    const at = circles.x.findIndex((across) => across < SIZE.width / 2);
    await page.mouse.click(x + (circles.x[at] * width) / SIZE.width, y + (circles.y[at] * height) / SIZE.height);
    const held = await reportOf(page);
    expect(held).toMatch(/Pinned.*Position.*Tick +1\n.*Contacts +[1-9]/s);
    await page.keyboard.press("Period");
    expect(await reportOf(page)).toMatch(new RegExp(`${held.match(/Entity +\d+/)[0]}\\n.*Tick +2\\n`, "s"));
  });

  it("gives the scene most of a phone held sideways, and keeps the rest on the screen", async () => {
    const page = await openSmall({ viewport: { width: 740, height: 360 } });
    expect((await page.locator(".room canvas").boundingBox()).width).toBeGreaterThan(440);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(360);
  });
});
