import { buffer, text } from 'node:stream/consumers';
import yauzl from 'yauzl';
import yazl from 'yazl';

/** The XML files of an archive, by name. */
export type Parts = Map<string, string>;

/** Without its pictures, which are most of its size. */
export async function unpackParts(bytes: Buffer): Promise<Parts> {
  const archive = await yauzl.fromBufferPromise(bytes);
  const parts: Parts = new Map();
  for await (const entry of archive.eachEntry())
    if (/\.(?:xml|rels|vml)$/i.test(entry.fileName))
      parts.set(entry.fileName, await text(await archive.openReadStreamPromise(entry)));
  return parts;
}

export function packParts(parts: Parts, edit: (xml: string, name: string) => string): Promise<Buffer> {
  const archive = new yazl.ZipFile();
  for (const [name, xml] of parts) archive.addBuffer(Buffer.from(edit(xml, name)), name, { compress: false });
  archive.end();
  return buffer(archive.outputStream);
}

/** Finds the elements of a name that does not nest, under any prefix. */
export const elementsNamed = (name: string): RegExp =>
  new RegExp(String.raw`<((?:\w+:)?${name})(?=[\s/>])[^>]*?(?:/>|>[^]*?</\1>)`, 'g');

/** Whether the XML has one of Office's switches, such as `<w:strike/>`, and does not turn it off. */
export const hasSwitch = (names: string): RegExp =>
  new RegExp(String.raw`<(?:\w+:)?(?:${names})(?=[\s/>])(?![^>]*val="(?:0|false|off)")`);
