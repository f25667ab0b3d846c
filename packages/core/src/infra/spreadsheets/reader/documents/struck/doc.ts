import type { CompoundFile } from '../compoundFiles.ts';

// The names and numbers are those of [MS-DOC].

const TABLE_FLAGS = 0x0b;
const PLC_BTE_CHPX = 0xfa;
const PAGE_BYTES = 512;
/** sprmCFStrike, sprmCFDStrike and sprmCFVanish. */
const UNSEEN = new Set([0x0837, 0x2a53, 0x083c]);
/** By a property's top three bits. The operand that is missing here tells its own size. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, undefined, 3];
/** The ends of cells and paragraphs stay, or a table's columns would shift. */
const ENDS = new Set([0x07, 0x0d]);

/** Overwrites struck-out and hidden text with zeros, which word-extractor skips. */
export function withoutStruckInDoc(file: CompoundFile, document: Buffer): Buffer {
  const table = file.part(document.readUInt8(TABLE_FLAGS) & 2 ? '1Table' : '0Table') ?? Buffer.alloc(0);
  const start = document.readUInt32LE(PLC_BTE_CHPX);
  const pages = (document.readUInt32LE(PLC_BTE_CHPX + 4) - 4) / 8;
  for (let nth = 0; nth < pages; nth++) {
    const page = document.subarray(table.readUInt32LE(start + 4 * (pages + 1 + nth)) * PAGE_BYTES);
    const runs = page.readUInt8(PAGE_BYTES - 1);
    for (let run = 0; run < runs; run++) {
      const look = 2 * page.readUInt8(4 * (runs + 1) + run);
      if (look === 0 || !isUnseen(page.subarray(look + 1, look + 1 + page.readUInt8(look)))) continue;
      const text = document.subarray(page.readUInt32LE(4 * run), page.readUInt32LE(4 * run + 4));
      text.set(text.map((byte) => (ENDS.has(byte) ? byte : 0)));
    }
  }
  return file.with('WordDocument', document);
}

function isUnseen(properties: Buffer): boolean {
  for (let at = 0; at + 2 < properties.length;) {
    const [property, operand] = [properties.readUInt16LE(at), properties.readUInt8(at + 2)];
    if (UNSEEN.has(property) && operand % 2 === 1) return true;
    at += 2 + (OPERAND_BYTES[property >> 13] ?? 1 + operand);
  }
  return false;
}
