import { crc32 } from 'node:zlib';

const DIMENSIONS = 256;

/** No model: texts are near each other as far as they share runs of four letters. Its length is 1, as OpenAI's are. */
export function cannedVector(text: string): number[] {
  const letters = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const vector = Array.from({ length: DIMENSIONS }, () => 0);
  for (const [, run = ''] of letters.matchAll(/(?=(\w{4}))/g)) {
    const hash = crc32(run);
    vector[hash % DIMENSIONS] = (vector[hash % DIMENSIONS] ?? 0) + (hash < 2 ** 31 ? 1 : -1);
  }
  const length = Math.hypot(...vector);
  return length === 0 ? vector.with(0, 1) : vector.map((part) => part / length);
}
