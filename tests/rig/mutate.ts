import { randomFrom } from './random.ts';

/** `FUZZ_RUNS=100000 npm test -- fuzz` searches much further than the suite does. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 300);

const AWKWARD = [
  '\0',
  '\n',
  '"',
  ';',
  ',',
  '.',
  '-',
  '0',
  '9'.repeat(30),
  '\uFEFF',
  '\u202E',
  '😀',
  '٣',
  '1e400',
  '__proto__',
];

/** Damaged copies of `samples`: bytes changed, cut, repeated and spliced. The same for the same seed. */
export function* mutationsOf(samples: Buffer[], seed = 1) {
  const random = randomFrom(seed);
  const sliceOf = (bytes) => bytes.subarray(random.below(bytes.length)).subarray(0, random.between(1, 40));
  const insertions = [
    () => Buffer.from([random.below(256)]),
    () => Buffer.from(random.pick(AWKWARD)),
    () => sliceOf(random.pick(samples)),
    () => Buffer.alloc(0),
  ];
  for (let run = 0; run < RUNS; run++) {
    let bytes = random.pick(samples);
    for (let edits = random.between(1, 4); edits > 0; edits--) {
      const [at, insertion] = [random.below(bytes.length + 1), random.pick(insertions)()];
      const removed = random.pick([0, 1, insertion.length, random.below(20)]);
      bytes = Buffer.concat([bytes.subarray(0, at), insertion, bytes.subarray(at + removed)]);
    }
    yield bytes;
  }
}

/** Copies of JSON `samples` with some values swapped for others of any type, or removed. */
export function* oddCopiesOf(samples: object[], seed = 1) {
  const random = randomFrom(seed);
  const odd = [
    ...AWKWARD,
    '',
    'x'.repeat(5000),
    -1,
    0,
    1e21,
    0.5,
    true,
    null,
    undefined,
    [],
    [null],
    {},
    [[{}]],
  ];
  for (let run = 0; run < RUNS; run++) {
    let swaps = 0;
    const swap = (name, value) =>
      name && random.chance(0.15) && swaps++ < 4 ? structuredClone(random.pick(odd)) : value;
    yield JSON.parse(JSON.stringify(random.pick(samples), swap));
  }
}
