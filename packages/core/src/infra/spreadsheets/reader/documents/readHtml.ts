import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { oneLine, writeTable } from './writeTable.ts';

type Node = ReturnType<typeof parseDocument>['children'][number];
export type Element = ReturnType<typeof DomUtils.findAll>[number];

/** Struck-out text is among them, since it is an old price. */
const UNREAD = /^(?:title|script|style|noscript|template|svg|iframe|select|textarea|nav|del|s|strike)$/;
const PARAGRAPHS =
  /^(?:p|ul|ol|dl|section|article|aside|header|footer|main|blockquote|details|address|pre|hr|figure)$/;
const LINES = /^(?:div|dt|dd|summary|button|caption|figcaption|tr|td|th)$/;
/** Style sheets are not read, so these are the names that shops give to such text. */
const STRUCK_CLASS =
  /line-through|strike(?:d|through)?\b|riscado|tachado|(?:old|compare|was)[-_]*(?:at[-_]*)?price|price[-_]*(?:old|compare|was)|pre[cç]o[-_]*antigo/i;
const MOST_SPANNED = 50;
/** Stands for a line break that merges with those beside it. */
const EDGE = '\v';

/** What a visitor reads, with Markdown's headings, lists and tables. */
export const readHtml = (html: string): string => writeNodes(parseDocument(html).children);

export const writeNodes = (nodes: Node[]): string =>
  nodes
    .map(write)
    .join('')
    .replace(/ +/g, ' ')
    .replace(/[ \n\v]{2,}|\v/g, (gap) => (/\n.?\n/.test(gap) ? '\n\n' : '\n'))
    .trim();

function write(node: Node): string {
  if (node.type === ElementType.Text) return node.data.replace(/\s+/g, ' ');
  if (node.type !== ElementType.Tag || UNREAD.test(node.name) || isHidden(node) || isStruck(node)) return '';
  const { name, children } = node;
  if (name === 'br') return '\n';
  if (name === 'pre') return `\n\n${DomUtils.textContent(node)}\n\n`;
  if (name === 'table' && !isLayout(node)) return `\n\n${writeTable(gridOf(node))}\n\n`;
  const inner = children.map(write).join('');
  if (!inner.trim()) return PARAGRAPHS.test(name) || LINES.test(name) ? EDGE : inner;
  if (/^h[1-6]$/.test(name)) return `\n\n${'#'.repeat(Number(name[1]))} ${oneLine(inner)}\n\n`;
  if (name === 'li') return `${EDGE}- ${inner.trim()}${EDGE}`;
  // Shops raise the centavos, which would otherwise join the reais.
  if (name === 'sup') return ` ${inner}`;
  if (PARAGRAPHS.test(name)) return `\n\n${inner}\n\n`;
  return LINES.test(name) ? EDGE + inner + EDGE : inner;
}

/** A folded answer or tab is hidden only until it is clicked. */
const isHidden = ({ attribs }: Element) =>
  ('hidden' in attribs ||
    /display:\s*none|visibility:\s*hidden/.test(attribs.style ?? '') ||
    attribs.role === 'navigation') &&
  !/^(?:region|tabpanel)$/.test(attribs.role ?? '');

/** A class counts only around one amount, since it may also be on what holds both prices. */
const isStruck = (element: Element) =>
  /line-through/.test(element.attribs.style ?? '') ||
  (STRUCK_CLASS.test(element.attribs.class ?? '') &&
    /^\D{0,30}\d[\d.,]*\D{0,10}$/.test(oneLine(DomUtils.textContent(element))));

const isLayout = ({ children, attribs }: Element) =>
  attribs.role === 'presentation' ||
  DomUtils.existsOne(({ name }) => /^(?:table|h[12])$/.test(name), children);

/** A cell that spans rows is repeated in each, so that every row stands alone. */
function gridOf({ children }: Element): string[][] {
  const rows = DomUtils.getElementsByTagName((name) => name === 'tr' || name === 'caption', children).filter(
    (row) => !isHidden(row),
  );
  const grid = rows.map((): (string | undefined)[] => []);
  for (const [place, row] of rows.entries()) {
    const cells =
      row.name === 'caption' ? [row] : DomUtils.findAll(({ name }) => /^t[dh]$/.test(name), row.children);
    let column = 0;
    for (const cell of cells) {
      while (grid[place]?.[column] !== undefined) column++;
      const text = oneLine(write(cell)).replace(/^#+ /, '');
      const [down, across] = [spanOf(cell.attribs.rowspan), spanOf(cell.attribs.colspan)];
      for (const spanned of grid.slice(place, place + down))
        for (let step = 0; step < across; step++)
          spanned[column + step] = step === 0 || cells.length > 1 ? text : '';
    }
  }
  return grid.map((cells) => Array.from(cells, (cell) => cell ?? ''));
}

const spanOf = (written = '') => Math.min(Math.max(Number(written) || 1, 1), MOST_SPANNED);
