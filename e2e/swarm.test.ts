import { describe, expect, it } from "vitest";
import { SITE } from "./support/arcade.ts";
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
    expect(await page.locator("header").textContent()).toMatch(/[1-9][\d,]* contacts/);
    expect([await page.locator("form strong").textContent(), fetched.filter((url) => /bush/.test(url))]).toEqual([
      "2,000",
      [],
    ]);
    await page.getByRole("radio", { name: "Kdbush" }).check();
    await page.getByText(/Carom [\d.]+ ms.*kdbush [\d.]+ ms/).waitFor();
    expect(fetched.filter((url) => /bush/.test(url))).toHaveLength(1);
  });
});
