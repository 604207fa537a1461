import { createWorld, FormatError, playReplay } from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { duel, isLegalFleet, posnInList, shipsAt, sightOf, USUAL_SEA } from "../rules/index.ts";
import { decodeSight, encodeMove } from "./messages.ts";
import { startReferee } from "./referee.ts";

const inRows = (...rows) => rows.map((y) => ({ x: 0, y, vertical: false }));
const FLEETS = [inRows(0, 1, 2, 3, 4), inRows(5, 6, 7, 8, 9)];
const cellsOf = (fleet) => shipsAt(fleet, USUAL_SEA).flatMap(({ posns }) => posns);
const text = (string) => new TextEncoder().encode(string);
const json = (data) => text(JSON.stringify(data));
const starterOf = (seed) => createWorld(duel, { seed, capacity: 10 }).state.turn;

/** A referee with both players seated, and all that it has sent to each. */
function table(seed = "seed", start = startReferee) {
  const sent = [[], []];
  const referee = start({ seed, send: (seat, bytes) => sent[seat].push(bytes) });
  for (const seat of [0, 1]) referee.join(seat);
  return {
    ...{ referee, sent },
    move: (seat, move) => referee.receive(seat, encodeMove(seat, move)),
    sight: (seat) => decodeSight(sent[seat].at(-1)),
    everything: () => structuredClone([sent, referee.replay()]),
  };
}

function placed() {
  const match = table();
  for (const seat of [0, 1]) match.move(seat, { fleet: FLEETS[seat] });
  return { ...match, first: starterOf("seed"), second: 1 - starterOf("seed") };
}

it("plays a match to its end, and leaves a replay of it with one tick a move", () => {
  const { referee, move, sight, first, second } = placed();
  for (let turn = 0; !referee.over; turn++) {
    for (const seat of [first, second]) move(seat, { shot: cellsOf(FLEETS[1 - seat])[turn] });
  }
  const world = playReplay(duel, referee.replay());
  expect([world.tick, sight(first).phase, sight(second).phase]).toEqual([2 + 33, "won", "lost"]);
  expect([sight(0), sight(1)]).toEqual([sightOf(world, 0), sightOf(world, 1)]);
});

it("fires for a player who lets 45 seconds go by, and stops the clock while they are away", () => {
  const { referee, sight, first } = placed();
  const shotsAt = (...times) => {
    for (const seconds of times) referee.update(1000 * seconds);
    return [first, 1 - first].map((seat) => sight(seat).enemy.reports.length);
  };
  expect(shotsAt(0, 44)).toEqual([0, 0]);
  referee.leave(first);
  expect(shotsAt(100)).toEqual([0, 0]);
  referee.join(first);
  expect([shotsAt(200, 244), shotsAt(245), shotsAt(246, 290), shotsAt(291)]).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
    [1, 1],
  ]);
});

it.each([
  ["nothing", new Uint8Array(), "not a message"],
  ["broken JSON", text('{"seat":0,'), "not a message"],
  ["too much", text(`{"seat":0,"shot":{"x":1,"y":1}}${" ".repeat(500)}`), "at most 512 bytes, got 531"],
  ["null", json(null), "a fleet or a shot"],
  ["a forfeit", json({ seat: 0, forfeit: true }), "a fleet or a shot"],
  ["a shot with baggage", json({ seat: 0, shot: { x: 1, y: 1, z: 1 } }), "a fleet or a shot"],
  ["half a cell", json({ seat: 0, shot: { x: 0.5, y: 1 } }), "a fleet or a shot"],
  ["a shot off the board", encodeMove(0, { shot: { x: 10, y: 1 } }), "off the board"],
  ["the other seat's move", encodeMove(1, { fleet: FLEETS[1] }), "another seat"],
  ["a ship too few", encodeMove(0, { fleet: inRows(0, 1, 2, 3) }), "a fleet of 5 ships"],
  ["ships that overlap", encodeMove(0, { fleet: inRows(0, 0, 2, 3, 4) }), "a fleet of 5 ships"],
  ["a ship off the board", encodeMove(0, { fleet: inRows(0, 1, 2, 3, 256 + 4) }), "a fleet of 5 ships"],
])("refuses %s, and changes nothing", (_, bytes, why) => {
  for (const { referee, everything } of [table(), placed()]) {
    const before = everything();
    expect(() => referee.receive(0, bytes)).toThrow(FormatError);
    expect(() => referee.receive(0, bytes)).toThrow(why);
    expect(everything()).toEqual(before);
  }
});

it("meets any junk with a FormatError", () => {
  const { referee } = placed();
  const shaped = fc.record({ seat: fc.constant(0), shot: fc.jsonValue(), fleet: fc.jsonValue() }, { requiredKeys: [] });
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.jsonValue().map(json), shaped.map(json)), (bytes) => {
      expect(() => referee.receive(0, bytes)).toThrow(FormatError);
    }),
  );
});

it("ignores a second fleet, a repeated shot and one out of turn, however many", () => {
  const { move, everything, first, second } = placed();
  for (const seat of [first, second]) move(seat, { shot: { x: 0, y: 0 } });
  const before = everything();
  for (let times = 0; times < 100; times++) {
    move(first, { fleet: FLEETS[second] });
    move(first, { shot: { x: 0, y: 0 } });
    move(second, { shot: { x: 1, y: 1 } });
  }
  expect(everything()).toEqual(before);
});

it("tells one who comes back to a held seat all that they knew", () => {
  const { referee, move, sent, first } = placed();
  move(first, { shot: { x: 0, y: 0 } });
  const known = sent[0].splice(0).at(-1);
  referee.leave(0);
  referee.join(0);
  expect([sent[0], referee.over]).toEqual([[known], false]);
});

it("ends the match as a seat is given up", () => {
  for (const { referee, sight } of [table(), placed()]) {
    referee.vacate(1);
    expect([referee.over, sight(0).phase, playReplay(duel, referee.replay()).state.winner]).toEqual([true, "won", 0]);
  }
});

describe("the bytes that a player is sent before the end", () => {
  const berth = fc.record({ x: fc.nat(9), y: fc.nat(9), vertical: fc.boolean() });
  const cell = fc.record({ x: fc.nat(9), y: fc.nat(9) });
  const fleet = fc.array(berth, { minLength: 5, maxLength: 5 }).filter((berths) => isLegalFleet(berths, USUAL_SEA));
  const matches = fc.record({
    me: fc.nat(1),
    seed: fc.uuid(),
    fleets: fc.tuple(fleet, fleet),
    // A number is a shot at that cell of the other's fleet, so that ships are sunk too.
    acts: fc.array(fc.tuple(fc.nat(1), fc.oneof(cell, fc.nat(16), fc.nat(16), fc.constantFrom("place", "reload"))), {
      maxLength: 120,
      size: "max",
    }),
  });
  const aimed = ({ fleets, acts }) =>
    acts.map(([seat, act]) => [seat, typeof act === "number" ? cellsOf(fleets[1 - seat])[act] : act]);

  function bytesSent(start, { me, seed, fleets }, acts) {
    const { referee, sent, move } = table(seed, start);
    let before = 0;
    for (const [seat, act] of acts) {
      if (act === "reload") referee.join(seat);
      else move(seat, act === "place" ? { fleet: fleets[seat] } : { shot: act });
      if (referee.over) break;
      before = sent[me].length;
    }
    return sent[me].slice(0, before).map((bytes) => Buffer.from(bytes).toString("latin1"));
  }

  /** The same fleet to one who has fired these shots: each ship that is afloat moves if no answer changes. */
  function lookalike(berths, shots, places) {
    const hitsOn = (berths, ship) => shots.filter((shot) => posnInList(shot, shipsAt(berths, USUAL_SEA)[ship].posns));
    return places.reduce((sofar, [ship, place]) => {
      const moved = sofar.with(ship, place);
      const isAlike =
        isLegalFleet(moved, USUAL_SEA) &&
        String(hitsOn(moved, ship).map(JSON.stringify)) === String(hitsOn(sofar, ship).map(JSON.stringify));
      return isAlike ? moved : sofar;
    }, berths);
  }

  function checkFleetIsSecret(start) {
    const places = fc.array(fc.tuple(fc.nat(4), berth), { minLength: 60, maxLength: 60 });
    fc.assert(
      fc.property(matches, places, (match, tried) => {
        const [{ me, fleets }, acts] = [match, aimed(match)];
        const sent = bytesSent(start, match, acts);
        const last = JSON.parse(bytesSent(startReferee, match, acts).at(-1) ?? "null");
        const fired = last?.enemy.reports.map(({ shot }) => shot) ?? [];
        const other = lookalike(fleets[1 - me], fired, tried);
        fc.pre(other !== fleets[1 - me]);
        const twin = bytesSent(start, { ...match, fleets: fleets.with(1 - me, other) }, acts);
        // Past the first's end, the twin answers shots that its fleet was not chosen to agree on.
        expect(twin.slice(0, sent.length)).toEqual(sent);
      }),
      { numRuns: 100, endOnFailure: true },
    );
  }

  /** Who begins is the one bit of the seed that is no secret. */
  function checkSeedIsSecret(start) {
    fc.assert(
      fc.property(matches, fc.uuid(), (match, seed) => {
        fc.pre(seed !== match.seed && starterOf(seed) === starterOf(match.seed));
        expect(bytesSent(start, { ...match, seed }, aimed(match))).toEqual(bytesSent(start, match, aimed(match)));
      }),
      { numRuns: 100, endOnFailure: true },
    );
  }

  /** The referee, with one more byte on each message. */
  const leaking = (leak) => (match) => {
    const send = (seat, bytes) => match.send(seat, Uint8Array.of(...bytes, leak(referee.replay(), seat)));
    const referee = startReferee({ ...match, send });
    return referee;
  };

  it("are the same wherever the other's ships lie, as long as the answers are", () => {
    expect(() => checkFleetIsSecret(startReferee)).not.toThrow();
  });

  it("are the same for every seed that has the same player begin", () => {
    expect(() => checkSeedIsSecret(startReferee)).not.toThrow();
  });

  it("would differ if one bit of either secret leaked", () => {
    const ofFleet = ({ inputs }, seat) => Number(inputs.some((moves) => moves[1 - seat]?.fleet?.[4].vertical));
    expect(() => checkFleetIsSecret(leaking(ofFleet))).toThrow("Property failed");
    expect(() => checkSeedIsSecret(leaking(({ seed }) => seed.charCodeAt(7) & 1))).toThrow("Property failed");
    for (const check of [checkFleetIsSecret, checkSeedIsSecret]) expect(() => check(leaking(() => 0))).not.toThrow();
  });
});
