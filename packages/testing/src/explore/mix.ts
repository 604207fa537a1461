const bits = new Float64Array(1);
const halves = new Int32Array(bits.buffer);

/** Stirs a number into a hash. The result is a small integer, which a `Map` looks up fastest. */
export function mix(hash: number, value: number): number {
  let word = value | 0;
  if (word !== value) {
    bits[0] = value;
    word = halves[0] ^ Math.imul(halves[1], 0x27d4eb2f);
  }
  const once = Math.imul(Math.imul(hash, 0x9e3779b1) + word + 1, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >> 2;
}

/** Of any JSON data. */
export function hashOf(value: unknown, hash = 0): number {
  if (typeof value === "number") return mix(hash, value);
  let sum = hash;
  if (typeof value === "string") for (let i = 0; i < value.length; i++) sum = mix(sum, value.charCodeAt(i));
  else if (Array.isArray(value)) for (const item of value) sum = hashOf(item, sum);
  else if (typeof value === "object" && value !== null)
    for (const key in value) sum = hashOf(value[key as keyof object], hashOf(key, sum));
  return mix(sum, value ? 1 : value === false ? 2 : 3);
}
