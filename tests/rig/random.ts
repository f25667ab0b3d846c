/** The same numbers for the same seed (mulberry32). */
export function randomFrom(seed: number) {
  let state = seed;
  function next() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const below = (limit: number) => Math.floor(next() * limit);
  return {
    next,
    below,
    between: (low: number, high: number) => low + below(high - low + 1),
    chance: (share: number) => next() < share,
    pick: (items) => items[below(items.length)],
    /** The nth item comes about 1/n as often as the first. */
    skewed: (items) => items[Math.floor((items.length + 1) ** next()) - 1],
    shuffled: (items) =>
      items
        .map((item) => [next(), item])
        .toSorted(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}
