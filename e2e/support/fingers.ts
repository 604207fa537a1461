import type { Page } from "playwright-core";

interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Finger {
  moveTo(spot: Spot): Promise<void>;
  moveBy(dx: number, dy: number): Promise<void>;
  lift(): Promise<void>;
}

export interface Fingers {
  /** Puts another finger down, and leaves it there. */
  down(spot: Spot): Promise<Finger>;
  tap(spot: Spot): Promise<void>;
}

/** A spot in an element, by shares of its width and height: its centre by default. */
export async function spotIn(page: Page, selector: string, across = 0.5, down = 0.5): Promise<Spot> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not on the screen.`);
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}

/** Real touches, several at once, for a page that was opened with `hasTouch`. Spots are in CSS pixels. */
export async function fingersOn(page: Page): Promise<Fingers> {
  const session = await page.context().newCDPSession(page);
  const touching = new Map<number, Spot>();

  async function place(type: "touchStart" | "touchMove", id: number, spot: Spot): Promise<void> {
    touching.set(id, spot);
    const touchPoints = [...touching].map(([each, { x, y }]) => ({ id: each, x, y }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async function down(spot: Spot): Promise<Finger> {
    let [id, at] = [0, spot];
    while (touching.has(id)) id++;
    await place("touchStart", id, spot);
    const moveTo = (to: Spot): Promise<void> => {
      at = to;
      return place("touchMove", id, to);
    };
    return {
      moveTo,
      moveBy: (dx, dy) => moveTo({ x: at.x + dx, y: at.y + dy }),
      async lift() {
        touching.delete(id);
        // An end lists the fingers that lift, not those that stay.
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [{ id, ...at }] });
      },
    };
  }

  return { down, tap: async (spot) => (await down(spot)).lift() };
}
