import { createRequire } from 'node:module';
import { Unreadable } from '../Unreadable.ts';
import { readHtml } from './readHtml.ts';
import { withTables } from './readText.ts';

interface CompoundFiles {
  read(bytes: Buffer, options: { type: 'buffer' }): object;
  find(file: object, name: string): { content: ArrayLike<number> } | null;
}

/** The byte of a .doc's header whose lowest bit says that it is encrypted. */
const FLAGS = 11;

export async function readDocx(buffer: Buffer): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const styleMap = ["p[style-name='Title'] => h1:fresh"];
  return readHtml((await mammoth.convertToHtml({ buffer }, { convertImage, styleMap })).value);
}

/** Gives nothing for a compound file that is a workbook. */
export async function readDoc(bytes: Buffer): Promise<string | undefined> {
  const { CFB } = createRequire(import.meta.url)('xlsx') as { CFB: CompoundFiles };
  const file = CFB.read(bytes, { type: 'buffer' });
  const part = (name: string) => CFB.find(file, `/${name}`)?.content;
  if (part('EncryptedPackage') || (part('WordDocument')?.[FLAGS] ?? 0) % 2 === 1)
    throw new Unreadable('ERR_DOCUMENT_LOCKED');
  if (part('Workbook') ?? part('Book')) return undefined;
  if (!part('WordDocument')) throw new Unreadable('ERR_DOCUMENT_KIND');
  const { default: WordExtractor } = await import('word-extractor');
  const document = await new WordExtractor().extract(bytes);
  const text = [
    document.getBody(),
    document.getTextboxes({ includeHeadersAndFooters: false }),
    document.getFootnotes(),
  ].join('\n');
  // Each of its lines is a paragraph.
  return withTables(text).replace(/(?<!\|)\n|\n(?!\|)/g, '\n\n');
}
