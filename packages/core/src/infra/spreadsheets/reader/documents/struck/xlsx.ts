import { DomUtils, parseDocument } from 'htmlparser2';
import type { CellObject } from 'xlsx';
import { elementsNamed, hasSwitch, packParts, type Parts } from '../archiveParts.ts';

/** The library tells a cell's number format and not its font, so struck cells are given this one: a time in Chinese. */
export const STRUCK_FORMAT = 56;

const STRUCK = hasSwitch('strike');

export function markStruckInXlsx(parts: Parts): Promise<Buffer> {
  return packParts(parts, (xml, name) =>
    name === 'xl/styles.xml'
      ? markStyles(xml)
      : xml
          .replace(elementsNamed('r'), (run) => (STRUCK.test(run) ? run.replace(/(?<=>)[^<]+/g, '') : run))
          // As LibreOffice writes it, which the library does not understand of a row.
          .replace(/ hidden="true"(?=[^<>]*>)/g, ' hidden="1"'),
  );
}

function markStyles(xml: string): string {
  const fonts = xml.match(elementsNamed('fonts'))?.[0].match(elementsNamed('font')) ?? [];
  return xml.replace(/(<(?:\w+:)?xf) ([^>]*)/g, (style, start: string, attributes: string) =>
    STRUCK.test(fonts[Number(/fontId="(\d+)"/.exec(attributes)?.[1])] ?? '')
      ? `${start} numFmtId="${STRUCK_FORMAT}" ${attributes.replace(/numFmtId="\d+"/, '')}`
      : style,
  );
}

/** Of a struck cell, the parts that have a font of their own, such as a new price after the old. */
export function unstruckIn({ r: xml }: CellObject): string {
  const runs = typeof xml === 'string' ? (xml.match(elementsNamed('r')) ?? []) : [];
  return DomUtils.textContent(
    parseDocument(runs.filter((run) => run.includes('rPr>')).join(''), { xmlMode: true }),
  );
}
