// A posting is a passage's id and a term's weight in it, packed, since a search may read a hundred thousand.

const ID_BYTES = 5;
export const POSTING_BYTES = 6;
const WEIGHT_UNITS = 100;

// BM25's usual constants. Passages are cut to much the same length, so their average is one too.
const K1 = 1.2;
const B = 0.75;
const USUAL_KEYWORDS = 60;

/** The half of BM25 that depends only on the passage. */
export const weightOf = (count: number, keywords: number): number =>
  (count * (K1 + 1)) / (count + K1 * (1 - B + (B * keywords) / USUAL_KEYWORDS));

/** The other half. */
export const rarityOf = (passagesWithIt: number, passages: number): number =>
  Math.log(1 + (Math.max(passages - passagesWithIt, 0) + 0.5) / (passagesWithIt + 0.5));

export function writePostings(postings: { id: number; weight: number }[]): Buffer {
  const bytes = Buffer.allocUnsafe(postings.length * POSTING_BYTES);
  for (const [place, { id, weight }] of postings.entries()) {
    const next = bytes.writeUIntBE(id, place * POSTING_BYTES, ID_BYTES);
    bytes.writeUInt8(Math.ceil(weight * WEIGHT_UNITS), next);
  }
  return bytes;
}

export function readPostings(bytes: Buffer, visit: (id: number, weight: number) => void): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let start = 0; start < bytes.length; start += POSTING_BYTES)
    visit(
      view.getUint8(start) * 2 ** 32 + view.getUint32(start + 1),
      view.getUint8(start + ID_BYTES) / WEIGHT_UNITS,
    );
}
