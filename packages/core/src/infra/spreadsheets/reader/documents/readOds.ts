import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { HEADER_DEPTH } from '../findHeader.ts';
import type { Limits, SheetRow } from '../protocol.ts';
import { tidyRow } from '../tidyRow.ts';
import { tooManyRows } from '../Unreadable.ts';
import type { Parts } from './archiveParts.ts';
import type { Element } from './readHtml.ts';

// Not through xlsx, which tells nothing of what an .ods hides, nor of how it shows a number.

/** A sheet's last cell is repeated up to its edge. */
const MOST_COLUMNS = 1024;

type IsUnseen = (style?: string) => boolean;

const all = (name: RegExp, { children }: Pick<Element, 'children'>) =>
  DomUtils.findAll((element) => name.test(element.name), children);
const countOf = ({ attribs }: Element, what: string) => Number(attribs[`table:number-${what}`]) || 1;
const isHidden = ({ attribs }: Element) => (attribs['table:visibility'] ?? 'visible') !== 'visible';
const eachColumn = (element: Element) =>
  Array<Element>(Math.min(countOf(element, 'columns-repeated'), MOST_COLUMNS)).fill(element);

/** The visible sheets, with their names. */
export function* readOds(parts: Parts, limits: Limits): Generator<[string, SheetRow[]]> {
  const xml = `${parts.get('styles.xml') ?? ''}${parts.get('content.xml') ?? ''}`;
  const document = parseDocument(xml, { xmlMode: true });
  const isUnseen = unseenAmong(all(/^style:style$/, document));
  for (const sheet of all(/^office:spreadsheet$/, document).flatMap((book) => all(/^table:table$/, book)))
    if (!isUnseen(sheet.attribs['table:style-name']))
      yield [sheet.attribs['table:name'] ?? '', rowsOf(sheet, isUnseen, limits)];
}

/** Tells the styles that hide a sheet or strike text out, or whose parents do. */
function unseenAmong(styles: Element[]): IsUnseen {
  const named = new Map(styles.map((style) => [style.attribs['style:name'], style]));
  return function isUnseen(name): boolean {
    const style = named.get(name);
    if (!style) return false;
    for (const { attribs } of DomUtils.findAll(() => true, style.children)) {
      const strike = attribs['style:text-line-through-style'] ?? attribs['style:text-line-through-type'];
      if (attribs['table:display'] === 'false' || strike) return strike !== 'none';
    }
    return isUnseen(style.attribs['style:parent-style-name']);
  };
}

function rowsOf(sheet: Element, isUnseen: IsUnseen, limits: Limits): SheetRow[] {
  const columns = all(/^table:table-column$/, sheet).flatMap(eachColumn);
  const rows: SheetRow[] = [];
  /** By column, a cell that goes on in the rows below. */
  const merged: { text: string; last: number }[] = [];
  let [place, number] = [-1, 0];
  for (const row of all(/^table:table-row$/, sheet)) {
    const repeats = countOf(row, 'rows-repeated');
    const elements = all(/^table:(?:covered-)?table-cell$/, row);
    const isEmpty = elements.map(({ children }) => children.length === 0);
    const used = elements.slice(0, isEmpty.lastIndexOf(false) + 1).flatMap(eachColumn);
    place += repeats;
    const written = used.map((cell, at) => {
      if (cell.name.includes('covered')) return merged[at] && place <= merged[at].last ? merged[at].text : '';
      const column = columns[at];
      const style = cell.attribs['table:style-name'] ?? column?.attribs['table:default-cell-style-name'];
      const text = (column && isHidden(column)) || isUnseen(style) ? '' : textOf(cell, isUnseen);
      merged[at] = { text, last: place + countOf(cell, 'rows-spanned') - 1 };
      return text;
    });
    if (isHidden(row)) continue;
    const cells = tidyRow(written);
    if (cells.length === 0) number += repeats;
    else if (rows.length + repeats > limits.rows + HEADER_DEPTH) throw tooManyRows(limits);
    else for (let again = 0; again < repeats; again++) rows.push([++number, cells]);
  }
  return rows;
}

/** Only its paragraphs, and so not its comment. */
const textOf = ({ children }: Element, isUnseen: IsUnseen): string =>
  children
    .map((node) => {
      if (node.type === ElementType.Text) return node.data;
      if (node.type !== ElementType.Tag || !node.name.startsWith('text:')) return '';
      if (isUnseen(node.attribs['text:style-name'])) return '';
      return textOf(node, isUnseen) + (/^text:(?:p|s|tab|line-break)$/.test(node.name) ? ' ' : '');
    })
    .join('');
