// Each part stops at the next mark of its kind, so that a long text full of unclosed ones stays quick.
const target = String.raw`\((?<url>(?:[^\s()]|\([^\s()]*\))+)(?: "[^"\n]*")?\)`;
const wrapped = (name: string, mark: string, inside: string) =>
  String.raw`${mark}(?=\S)(?<${name}>(?:\\.|${inside})+?)(?<=\S)${mark}`;

const TOKEN = new RegExp(
  [
    '```(?:\\w*\\n)?(?<block>[^`]+?)\\n?```',
    '`[^`\\n]+`',
    String.raw`\\(?<escaped>[!-/:-@[-\x60{-~\n])`,
    String.raw`!?\[(?<label>[^[\]\n]*)\]${target}`,
    String.raw`<(?<autolink>(?:https?://|mailto:)[^\s<>]+)>`,
    String.raw`\bhttps?://[^\s<>*\\]+`,
    String.raw`^#{1,6} (?<heading>.+)`,
    wrapped('both', String.raw`\*\*\*`, String.raw`[^*\\\n]`),
    wrapped('bold', String.raw`\*\*`, String.raw`[^*\\\n]|\*(?!\*)`),
    String.raw`\b${wrapped('underlined', '__', String.raw`[^_\\\n]`)}\b`,
    String.raw`(?<![\w*])${wrapped('italic', String.raw`\*`, String.raw`[^*\\\n]`)}(?![\w*])`,
    wrapped('struck', '~~', String.raw`[^~\\\n]`),
  ].join('|'),
  'gm',
);

function linkOf(label: string, url: string): string {
  const [text, address] = [marksOf(label), url.replace(/^(mailto|tel):/, '')];
  if (url.startsWith('mention://')) return text;
  return !text || text === address ? address : `${text} (${address})`;
}

function written({ 0: token, groups = {} }: RegExpExecArray): string {
  const { block, escaped, label = '', url, autolink, heading, both, italic, struck } = groups;
  const bold = groups.bold ?? groups.underlined ?? heading?.replaceAll('**', '').replace(/^[# ]+/, '');
  if (block) return `\`\`\`${block}\`\`\``;
  if (url ?? autolink) return linkOf(label, url ?? autolink ?? '');
  if (both) return `*_${marksOf(both)}_*`;
  if (bold) return `*${marksOf(bold)}*`;
  if (italic) return `_${marksOf(italic)}_`;
  return struck ? `~${marksOf(struck)}~` : (escaped ?? token);
}

/** The Markdown that Chatwoot's editor writes, in our marks. */
export function marksOf(markdown: string): string {
  let [text, position] = ['', 0];
  for (const match of markdown.matchAll(TOKEN)) {
    text += markdown.slice(position, match.index) + written(match);
    position = match.index + match[0].length;
  }
  return text + markdown.slice(position);
}
