type Mark = '*' | '_' | '~';

export type Span =
  string | { kind: 'link' | 'code' | 'block'; text: string } | { kind: 'marked'; mark: Mark; spans: Span[] };

interface Line {
  /** What makes it a quotation or a list item, as typed. */
  prefix: string;
  spans: Span[];
}

interface Opened {
  mark: Mark;
  /** Where it stands, as plain text so far, among the line's spans. */
  at: number;
}

const TOKEN =
  /```(?<block>[^]+?)```|`(?<code>[^`\n]+)`|(?<link>\b(?:https?:\/\/|www\.)[\p{L}\p{N}][^\s<>"`]*)|(?<prefix>(?<![^\n])(?:[>*-]|\d{1,2}\.) )|[*_~\n]/giu;

const isBlank = (letter?: string) => !letter || /\s/.test(letter);
const inWord = (letter?: string) => /[\p{L}\p{N}]/u.test(letter ?? '');

/** Reads WhatsApp's marks in one pass. A mark that is not closed on its line stays as text. */
export function parseFormatting(text: string): Line[] {
  let line: Line = { prefix: '', spans: [] };
  let opened: Opened[] = [];
  let position = 0;
  const lines = [line];

  function takeMark(mark: Mark, index: number) {
    const [before, after] = [text[index - 1], text[index + 1]];
    const start = opened.find((one) => one.mark === mark);
    if (start && before !== mark && !isBlank(before) && !inWord(after)) {
      line.spans.push({ kind: 'marked', mark, spans: line.spans.splice(start.at).slice(1) });
      opened = opened.filter(({ at }) => at < start.at);
      return;
    }
    if (!start && after !== mark && !isBlank(after) && !inWord(before))
      opened.push({ mark, at: line.spans.length });
    line.spans.push(mark);
  }

  while (position < text.length) {
    TOKEN.lastIndex = position;
    const match = TOKEN.exec(text);
    const plain = text.slice(position, match?.index);
    if (plain) line.spans.push(plain);
    if (!match) break;

    const { block, code, link, prefix } = match.groups ?? {};
    const token = link ? withoutPunctuation(link, opened) : match[0];
    position = match.index + token.length;
    if (block) line.spans.push({ kind: 'block', text: block });
    else if (code) line.spans.push({ kind: 'code', text: code });
    else if (link) line.spans.push({ kind: 'link', text: token });
    else if (prefix) line.prefix = prefix;
    else if (token !== '\n') takeMark(token as Mark, match.index);
    else {
      line = { prefix: '', spans: [] };
      opened = [];
      lines.push(line);
    }
  }
  return lines;
}

/** The full stop after a link, or the mark that closes around it, is not part of it. */
function withoutPunctuation(link: string, opened: Opened[]): string {
  const endings = `.,;:!?'${link.includes('(') ? '' : ')'}${opened.map(({ mark }) => mark).join('')}`;
  let end = link.length;
  while (endings.includes(link.charAt(end - 1))) end--;
  return link.slice(0, end);
}

function textOf(span: Span): string {
  if (typeof span === 'string') return span;
  return span.kind === 'marked' ? span.spans.map(textOf).join('') : span.text;
}

/** The words without their marks, on one line. */
export const plainText = (text: string): string =>
  parseFormatting(text)
    .map(({ spans }) => spans.map(textOf).join(''))
    .join(' ');

/** For a channel that would show the marks as they were typed. */
export const withoutMarks = (text: string): string =>
  parseFormatting(text)
    .map(({ prefix, spans }) => prefix + spans.map(textOf).join(''))
    .join('\n');
