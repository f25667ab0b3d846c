const IN_A_BLOCK = 256;

/** Each passage's score. Ids come in runs, so blocks of them are arrays: a plain `Map` took longer than all the rest. */
export class Scores {
  readonly #blocks = new Map<number, Float32Array>();
  #first = -IN_A_BLOCK;
  #block: Float32Array = new Float32Array();

  add(id: number, score: number): void {
    if (id < this.#first || id >= this.#first + IN_A_BLOCK) {
      this.#first = id - (id % IN_A_BLOCK);
      this.#block = this.#blocks.get(this.#first) ?? new Float32Array(IN_A_BLOCK);
      this.#blocks.set(this.#first, this.#block);
    }
    const place = id - this.#first;
    this.#block[place] = (this.#block[place] ?? 0) + score;
  }

  /** By id, the highest first and, between equals, the newer. */
  best(count: number): Map<number, number> {
    const best: [id: number, score: number][] = [];
    let least = 0;
    for (const [first, block] of [...this.#blocks].toSorted(([one], [other]) => other - one)) {
      for (let place = IN_A_BLOCK - 1; place >= 0; place--) {
        const score = block[place] ?? 0;
        if (score <= least) continue;
        best.splice(placeFor(score, best), 0, [first + place, score]);
        if (best.length > count) best.pop();
        least = best[count - 1]?.[1] ?? 0;
      }
    }
    return new Map(best);
  }
}

const placeFor = (score: number, best: [number, number][]) =>
  best.findLastIndex(([, other]) => other >= score) + 1;
