import { Unreadable } from '../Unreadable.ts';
import type { Parts } from './archiveParts.ts';
import type { CompoundFile } from './compoundFiles.ts';
import { readHtml } from './readHtml.ts';
import { withTables } from './readText.ts';
import { markStruckInDocx, withoutStruckInDoc } from './struck/index.ts';

/** The byte of a .doc's header whose lowest bit says that it is encrypted. */
const FLAGS = 11;

export async function readDocx(parts: Parts): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  const buffer = await markStruckInDocx(parts);
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const styleMap = ["p[style-name='Title'] => h1:fresh"];
  return readHtml((await mammoth.convertToHtml({ buffer }, { convertImage, styleMap })).value);
}

export async function readDoc(file: CompoundFile): Promise<string> {
  const main = file.part('WordDocument');
  if (!main) throw new Unreadable('ERR_DOCUMENT_KIND');
  if (main.readUInt8(FLAGS) % 2 === 1) throw new Unreadable('ERR_DOCUMENT_LOCKED');
  const { default: WordExtractor } = await import('word-extractor');
  const document = await new WordExtractor().extract(withoutStruckInDoc(file, main));
  const text = [
    document.getBody(),
    document.getTextboxes({ includeHeadersAndFooters: false }),
    document.getFootnotes(),
  ].join('\n');
  // Each of its lines is a paragraph.
  return withTables(text).replace(/(?<!\|)\n|\n(?!\|)/g, '\n\n');
}
