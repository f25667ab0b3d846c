import { z } from 'zod';

export const richNode = z.object({
  type: z.string().optional(),
  text: z.string().optional(),
  url: z.string().optional(),
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  get children() {
    return z.array(richNode).optional();
  },
});
type RichNode = z.output<typeof richNode>;

export const plainTextOf = (nodes: RichNode[] = []): string =>
  nodes.map(({ text, children }) => text ?? plainTextOf(children)).join('');

/** Typebot's tree of paragraphs, in WhatsApp's markup. */
export const markUp = (blocks: RichNode[] = []): string => blocks.map(write).join('\n');

function write(node: RichNode): string {
  const { type, text, url, children = [] } = node;
  if (text !== undefined) return emphasise(text, node);
  if (type === 'ul' || type === 'ol')
    return children
      .map((item, index) => `${type === 'ul' ? '-' : `${index + 1}.`} ${write(item)}`)
      .join('\n');
  if (type === 'li' || type === 'variable' || type === 'inline-variable') return markUp(children);
  const inner = children.map(write).join('');
  if (type !== 'a' || !url) return inner;
  return [url, url.replace(/^https?:\/\//, '')].includes(plainTextOf(children)) ? url : `${inner} (${url})`;
}

/** WhatsApp ignores a mark that has a space on its inner side. */
function emphasise(text: string, { bold, italic }: RichNode): string {
  const words = text.trim();
  if (!words) return text;
  const slanted = italic ? `_${words}_` : words;
  return text.replace(words, () => (bold ? `*${slanted}*` : slanted));
}

/** Some servers answer in Markdown. */
export const fromMarkdown = (markdown: string): string =>
  markdown
    .replaceAll('**', '*')
    .replace(/\[([^\][]{1,200})\]\((http[^\s()]{1,2000})\)/g, '$1 ($2)')
    .replace(/\\([^\w\s]|_)/g, '$1');
