// Reads what tools/pack-wasm.js writes: base64 of a ".lzma" file that states its length.
//
// Browsers have no LZMA, and the decoders on npm are too large or too slow to run at every start (docs/performance.md).

const HEADER_BYTES = 13;
/** A probability is the chance of a 0, out of 2 ** 11. */
const CERTAIN = 1 << 11;
/** Each bit moves its probability a 32nd of the way to `CERTAIN` or to `LEAST`. */
const INERTIA = 5;
const LEAST = 31;
/** The state sums up the last few packets. Below this, the last one was a literal. */
const AFTER_MATCH = 7;
const STATES = 12;
const MOST_POSITIONS = 16;
const SHORTEST_MATCH = 2;
/** From this slot on, the middle bits of a distance have no model. */
const FIRST_FAR_SLOT = 14;

/** @param {number} count */
const model = (count) => new Uint16Array(count).fill(CERTAIN / 2);

const lengthModel = () => ({
  tier: model(2),
  short: model(8 * MOST_POSITIONS),
  middle: model(8 * MOST_POSITIONS),
  long: model(256),
});

const distanceModel = () => ({ slots: model(4 * 64), near: model(128), lowest: model(16) });

class RangeDecoder {
  #bytes;
  #next = HEADER_BYTES + 5;
  // Unsigned numbers, held as signed ones so that engines keep them as integers.
  #coder = new Int32Array(2);

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#coder.set([-1, new DataView(bytes.buffer).getInt32(HEADER_BYTES + 1)]);
  }

  /** @param {number} range @param {number} code */
  #narrow(range, code) {
    const refill = range >>> 24 === 0;
    this.#coder[0] = refill ? range << 8 : range;
    this.#coder[1] = refill ? (code << 8) | this.#bytes[this.#next++] : code;
  }

  /** @param {Uint16Array} chances @param {number} index */
  bit(chances, index) {
    const range = this.#coder[0];
    const code = this.#coder[1];
    const chance = chances[index];
    const bound = Math.imul(range >>> 11, chance);
    // All ones for a 0. The bits cannot be foreseen, so masks are faster than a branch.
    const zero = -Number(code >>> 0 < bound >>> 0) | 0;
    chances[index] = chance + ((((CERTAIN - LEAST) & zero) + LEAST - chance) >> INERTIA);
    this.#narrow((bound & zero) | ((range - bound) & ~zero), (code - (bound & ~zero)) | 0);
    return zero + 1;
  }

  /** Bits that are as often 0 as 1. @param {number} count */
  evenBits(count) {
    let value = 0;
    for (let i = 0; i < count; i++) {
      const half = this.#coder[0] >>> 1;
      const bit = this.#coder[1] >>> 0 >= half ? 1 : 0;
      this.#narrow(half, (this.#coder[1] - bit * half) | 0);
      value = 2 * value + bit;
    }
    return value;
  }

  /** Highest bit first, each judged by those before it. @param {Uint16Array} chances @param {number} start @param {number} count */
  tree(chances, start, count) {
    let node = 1;
    for (let i = 0; i < count; i++) node = 2 * node + this.bit(chances, start + node);
    return node - (1 << count);
  }

  /** Lowest bit first. @param {Uint16Array} chances @param {number} start @param {number} count */
  reversedTree(chances, start, count) {
    const bits = this.tree(chances, start, count);
    let value = 0;
    for (let i = 0; i < count; i++) value = 2 * value + ((bits >> i) & 1);
    return value;
  }

  /** `likely` is a hint for as long as the bits agree with it. @param {Uint16Array} chances @param {number} start @param {number} likely */
  hintedByte(chances, start, likely) {
    let node = 1;
    let agrees = true;
    for (let place = 7; place >= 0; place--) {
      const hint = (likely >> place) & 1;
      const bit = this.bit(chances, start + node + (agrees ? (1 + hint) << 8 : 0));
      agrees &&= bit === hint;
      node = 2 * node + bit;
    }
    return node & 255;
  }

  /** Counted from the shortest match. @param {ReturnType<typeof lengthModel>} lengths @param {number} position */
  length({ tier, short, middle, long }, position) {
    if (!this.bit(tier, 0)) return this.tree(short, 8 * position, 3);
    return this.bit(tier, 1) ? 16 + this.tree(long, 0, 8) : 8 + this.tree(middle, 8 * position, 3);
  }

  /** @param {ReturnType<typeof distanceModel>} distances @param {number} length */
  distance({ slots, near, lowest }, length) {
    const slot = this.tree(slots, 64 * Math.min(length, 3), 6);
    if (slot < 4) return slot + 1;
    const count = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << count;
    if (slot < FIRST_FAR_SLOT) return base + this.reversedTree(near, base - slot, count) + 1;
    return base + 16 * this.evenBits(count - 4) + this.reversedTree(lowest, 0, 4) + 1;
  }
}

/** @param {Uint8Array} bytes */
function decompress(bytes) {
  const out = new Uint8Array(new DataView(bytes.buffer).getUint32(5, true));
  const byteBits = bytes[0] % 9;
  const literalPositions = 1 << (Math.floor(bytes[0] / 9) % 5);
  const positions = 1 << Math.floor(bytes[0] / 45);
  const coder = new RangeDecoder(bytes);
  const literals = model((0x300 * literalPositions) << byteBits);
  const [isMatch, isLong] = [model(STATES * positions), model(STATES * positions)];
  const [isRepeat, isOlder] = [model(STATES), model(3 * STATES)];
  const [newLengths, repeatLengths, distances] = [lengthModel(), lengthModel(), distanceModel()];
  /** The last four distances, newest first. */
  const recent = Int32Array.of(1, 1, 1, 1);
  for (let at = 0, state = 0; at < out.length; ) {
    const position = at & (positions - 1);
    if (!coder.bit(isMatch, state * positions + position)) {
      const before = at > 0 ? out[at - 1] >> (8 - byteBits) : 0;
      const start = 0x300 * (((at & (literalPositions - 1)) << byteBits) + before);
      out[at] =
        state < AFTER_MATCH ? coder.tree(literals, start, 8) : coder.hintedByte(literals, start, out[at - recent[0]]);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    const repeats = coder.bit(isRepeat, state);
    let age = repeats ? 0 : 3;
    while (age < 3 && coder.bit(isOlder, 3 * state + age)) age++;
    const oneByte = age === 0 && !coder.bit(isLong, state * positions + position);
    const length = oneByte ? -1 : coder.length(repeats ? repeatLengths : newLengths, position);
    const distance = repeats ? recent[age] : coder.distance(distances, length);
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = distance;
    state = state < AFTER_MATCH ? 7 + repeats + Number(oneByte) : 10 + repeats;
    for (const end = at + SHORTEST_MATCH + length; at < end; at++) out[at] = out[at - distance];
  }
  return out;
}

/** @param {string} packed */
export function unpack(packed) {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return decompress(bytes);
}
