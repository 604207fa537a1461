// The items of a BVH, and the two things that building one does to a range of them: enclose it, and split it.
import { withRoom } from "../math/arrays.ts";
import { AXIS_X, AXIS_Y, HALF_LENGTH, HALF_WIDTH, LAYER, LINK, SIZE, Volume, X, Y } from "./volume.ts";

/** What a node can be split by, in its own frame: where an item is, how far its tip leans across, and how large it is. */
const ALONG = 0;
const ACROSS = 1;
const LEAN = 2;
const BULK = 3;

const upright = /* @__PURE__ */ new Volume();
const turned = /* @__PURE__ */ new Volume();
/** The least and the greatest of each of the four. */
const lows = /* @__PURE__ */ new Float64Array(4);
const highs = /* @__PURE__ */ new Float64Array(4);

export class BvhItems {
  /** An item's `LINK` is its id. A removed one stays, with no layers, until `compact`. */
  records: Float64Array = new Float64Array(0);
  end = 0;
  removed = 0;
  /** By id, its offset plus 1; or 0. */
  #places: Int32Array = new Int32Array(0);

  has(id: number): boolean {
    return id < this.#places.length && this.#places[id] > 0;
  }

  /** The id must not be there already, and there must be a layer. */
  add(id: number, volume: Volume, layer: number): void {
    const at = this.end;
    this.end += SIZE;
    if (this.end > this.records.length) this.records = withRoom(this.records, this.end);
    if (id >= this.#places.length) this.#places = withRoom(this.#places, id + 1);
    volume.write(this.records, at);
    this.records[at + LAYER] = layer | 0;
    this.records[at + LINK] = id;
    this.#places[id] = at + 1;
  }

  remove(id: number): void {
    if (!this.has(id)) return;
    this.records[this.#places[id] - 1 + LAYER] = 0;
    this.#places[id] = 0;
    this.removed += SIZE;
  }

  clear(): void {
    for (let at = 0; at < this.end; at += SIZE) this.#places[this.records[at + LINK]] = 0;
    this.end = this.removed = 0;
  }

  /** Drops the removed items from here on. */
  compact(begin: number): void {
    if (this.removed === 0) return;
    let kept = begin;
    for (let at = begin; at < this.end; at += SIZE) {
      if (this.records[at + LAYER] === 0) continue;
      this.#swap(kept, at);
      kept += SIZE;
    }
    this.removed -= this.end - kept;
    this.end = kept;
  }

  /** Reorders the range into two parts, neither empty, and returns where the second begins. */
  split(begin: number, end: number, nodes: Float64Array, node: number): number {
    const feature = this.#bestFeature(begin, end, nodes, node);
    const [low, high] = [lows[feature], highs[feature]];
    if (low === high) return begin + (((end - begin) / SIZE) >> 1) * SIZE;
    const pivot = (low + high) / 2 > low ? (low + high) / 2 : high;
    for (let left = begin, right = end - SIZE; ; ) {
      while (featureOf(feature, this.records, left, nodes, node) < pivot) left += SIZE;
      while (featureOf(feature, this.records, right, nodes, node) >= pivot) right -= SIZE;
      if (left > right) return left;
      this.#swap(left, right);
    }
  }

  /** The one whose spread is the greatest share of the side that it makes the node grow on. */
  #bestFeature(begin: number, end: number, nodes: Float64Array, node: number): number {
    const [length, width] = [2 * nodes[node + HALF_LENGTH], 2 * nodes[node + HALF_WIDTH]];
    // What is searched for has a size too. Taking it for a part of the items' spacing favours the longer side.
    const spacing = Math.sqrt((length * width * SIZE) / (end - begin)) + 1e-3 * Math.min(length, width);
    let [best, most] = [ALONG, -1];
    for (let feature = ALONG; feature <= BULK; feature++) {
      let low = featureOf(feature, this.records, begin, nodes, node);
      let high = low;
      for (let at = begin + SIZE; at < end; at += SIZE) {
        const value = featureOf(feature, this.records, at, nodes, node);
        if (value < low) low = value;
        if (value > high) high = value;
      }
      [lows[feature], highs[feature]] = [low, high];
      const side = feature === ALONG ? length : feature === BULK ? (length + width) / 2 : width;
      const gain = (high - low) / (side + spacing);
      if (gain > most) [best, most] = [feature, gain];
      // Where the items are small beside the node, neither of the others can do better.
      if (feature === ACROSS && most > 0.6) break;
    }
    return best;
  }

  #swap(first: number, second: number): void {
    const { records } = this;
    for (let i = 0; i < SIZE; i++) {
      const held = records[first + i];
      records[first + i] = records[second + i];
      records[second + i] = held;
    }
    if (records[first + LAYER] !== 0) this.#places[records[first + LINK]] = first + 1;
    if (records[second + LAYER] !== 0) this.#places[records[second + LINK]] = second + 1;
  }
}

/** Writes a node's box and layers, round those of some items or nodes that have a layer. It lies along the longest turned item, if that makes it much smaller. */
export function enclose(records: Float64Array, begin: number, end: number, nodes: Float64Array, node: number): void {
  let [layers, longest, length] = [0, -1, 0];
  for (let at = begin; at < end; at += SIZE) {
    layers |= records[at + LAYER];
    if (records[at + AXIS_Y] !== 0 && records[at + HALF_LENGTH] + records[at + HALF_WIDTH] > length) {
      [longest, length] = [at, records[at + HALF_LENGTH] + records[at + HALF_WIDTH]];
    }
  }
  let best = fit(records, begin, end, upright.setUpright(0, 0, 0, 0));
  if (longest >= 0) {
    [turned.axisX, turned.axisY] = [records[longest + AXIS_X], records[longest + AXIS_Y]];
    fit(records, begin, end, turned);
    if (1.5 * turned.halfLength * turned.halfWidth < upright.halfLength * upright.halfWidth) best = turned;
  }
  best.pad().write(nodes, node);
  nodes[node + LAYER] = layers;
}

/** Fits the volume round the range, keeping its axis. */
function fit(records: Float64Array, begin: number, end: number, volume: Volume): Volume {
  const { axisX, axisY } = volume;
  // From the first item, so that a turned axis does not multiply large coordinates.
  let first = begin;
  while (first + SIZE < end && records[first + LAYER] === 0) first += SIZE;
  const [x, y] = [records[first + X], records[first + Y]];
  let [back, front, left, right] = [0, 0, 0, 0];
  for (let at = first; at < end; at += SIZE) {
    if (records[at + LAYER] === 0) continue;
    const cosine = Math.abs(records[at + AXIS_X] * axisX + records[at + AXIS_Y] * axisY);
    const sine = Math.abs(records[at + AXIS_Y] * axisX - records[at + AXIS_X] * axisY);
    const along = (records[at + X] - x) * axisX + (records[at + Y] - y) * axisY;
    const across = (records[at + Y] - y) * axisX - (records[at + X] - x) * axisY;
    const length = records[at + HALF_LENGTH] * cosine + records[at + HALF_WIDTH] * sine;
    const width = records[at + HALF_LENGTH] * sine + records[at + HALF_WIDTH] * cosine;
    if (along - length < back) back = along - length;
    if (along + length > front) front = along + length;
    if (across - width < left) left = across - width;
    if (across + width > right) right = across + width;
  }
  volume.x = x + ((back + front) / 2) * axisX - ((left + right) / 2) * axisY;
  volume.y = y + ((back + front) / 2) * axisY + ((left + right) / 2) * axisX;
  volume.halfLength = (front - back) / 2;
  volume.halfWidth = (right - left) / 2;
  return volume;
}

function featureOf(feature: number, records: Float64Array, at: number, nodes: Float64Array, node: number): number {
  const axisX = nodes[node + AXIS_X];
  const axisY = nodes[node + AXIS_Y];
  if (feature === ALONG) return records[at + X] * axisX + records[at + Y] * axisY;
  if (feature === ACROSS) return records[at + Y] * axisX - records[at + X] * axisY;
  if (feature !== LEAN) return Math.max(records[at + HALF_LENGTH], records[at + HALF_WIDTH]);
  const cosine = records[at + AXIS_X] * axisX + records[at + AXIS_Y] * axisY;
  const sine = records[at + AXIS_Y] * axisX - records[at + AXIS_X] * axisY;
  const excess = records[at + HALF_LENGTH] - records[at + HALF_WIDTH];
  // Its long side is its axis, or else at right angles to that; and points the node's way.
  if (excess > 0) return cosine < 0 ? -excess * sine : excess * sine;
  return sine > 0 ? excess * cosine : -excess * cosine;
}
