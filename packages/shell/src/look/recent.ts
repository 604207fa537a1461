import { type EventType, listen, type ReadonlyWorld } from "carom";

/**
 * Lets a status or a view, which are drawn by the frame, tell of an event. The function that is returned gives the last
 * such event of a world, for so many seconds of play after it. It hears a world from the first time that it is asked.
 */
export function recent<Data>(type: EventType<Data>, seconds: number): (world: ReadonlyWorld) => Data | undefined {
  const lasts = new WeakMap<ReadonlyWorld, { data?: Data; tick: number }>();
  return (world) => {
    if (!lasts.has(world)) {
      lasts.set(world, { tick: 0 });
      listen(world, type, (data) => lasts.set(world, { data, tick: world.tick }));
    }
    const { data, tick = 0 } = lasts.get(world) ?? {};
    return world.tick >= tick && world.tick < tick + seconds * world.game.tickRate ? data : undefined;
  };
}
