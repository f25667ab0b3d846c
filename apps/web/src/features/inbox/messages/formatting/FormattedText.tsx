import { parseFormatting, type Span } from '@balcao/contracts';
import { styled } from '@mui/material';
import { Fragment, memo, useState, type ReactNode } from 'react';
import { color } from '../../../../ui/index.ts';
import { fontWithEmoji } from '../bubble/parts.ts';
import { ReadMore } from '../bubble/ReadMore.tsx';
import { FIRST_PART, LATER_PART, splitText } from './splitText.ts';

const Paragraph = styled('p')({
  minWidth: 0,
  margin: 0,
  fontFamily: fontWithEmoji,
  fontSize: 14,
  lineHeight: '21px',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  '& strong': { fontWeight: 600 },
  '& a': { color: color('primary.main') },
  '& code': { fontFamily: 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace', fontSize: 13 },
  '& [data-kind=code]': { padding: '1px 4px', borderRadius: 4, backgroundColor: color('background.paper') },
  '& [data-line=quote]': {
    display: 'block',
    paddingLeft: 8,
    borderLeft: `3px solid ${color('control.border')}`,
    color: color('text.secondary'),
  },
  '& [data-line=item]': { display: 'flex', gap: 6, '& > :first-of-type': { flexShrink: 0, minWidth: 10 } },
  '&[data-large=true]': { fontSize: 32, lineHeight: '42px' },
});

const tags = { '*': 'strong', _: 'em', '~': 's' } as const;

/** Compiling the pattern takes a tenth of a second, so only a text that may match meets it. */
const isFewEmoji = (text: string) =>
  text.length <= 45 && !/\p{L}{2}/u.test(text) && /^\p{RGI_Emoji}{1,3}$/v.test(text);

function draw(span: Span, key: number): ReactNode {
  if (typeof span === 'string') return span;
  if (span.kind === 'marked') {
    const Tag = tags[span.mark];
    return <Tag key={key}>{drawAll(span.spans)}</Tag>;
  }
  const { kind, text } = span;
  if (kind === 'link') {
    return (
      <a key={key} href={/^www/i.test(text) ? `https://${text}` : text} target="_blank" rel="noreferrer">
        {text}
      </a>
    );
  }
  return (
    <code key={key} data-kind={kind}>
      {kind === 'block' ? text.replace(/^\n|\n$/g, '') : text}
    </code>
  );
}

/** Stray marks are each a piece of text, and would each be a node. */
function drawAll(spans: Span[]): ReactNode[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (typeof span === 'string' && typeof last === 'string') joined[joined.length - 1] = last + span;
    else joined.push(span);
  }
  return joined.map(draw);
}

const elementsIn = (spans: Span[]): number =>
  spans.reduce(
    (total, span) =>
      typeof span === 'string' ? total : total + 1 + (span.kind === 'marked' ? elementsIn(span.spans) : 0),
    0,
  );

const Part = memo(function Part({ text, most }: { text: string; most: number }) {
  const lines = parseFormatting(text);
  if (elementsIn(lines.flatMap(({ spans }) => spans)) > most) return text;
  return lines.map(({ prefix, spans }, index) => {
    const content = drawAll(index < lines.length - 1 ? [...spans, '\n'] : spans);
    if (!prefix) return <Fragment key={index}>{content}</Fragment>;
    return (
      <span key={index} data-line={prefix === '> ' ? 'quote' : 'item'}>
        {prefix !== '> ' && <span>{prefix.replace(/[*-]/, '•').trim()}</span>}
        <span>{content}</span>
      </span>
    );
  });
});

interface Props {
  text: string;
  /** For a preview of what is about to be sent. */
  isWhole?: boolean;
}

/** A message's text as WhatsApp shows it: a long one a part at a time, since its sender could otherwise freeze the tab. */
export const FormattedText = memo(function FormattedText({ text, isWhole }: Props) {
  const [count, setCount] = useState(1);
  const { parts, hasMore } = splitText(text, isWhole ? Infinity : count);
  const [first = '', ...later] = parts;
  return (
    <Paragraph dir="auto" data-large={isFewEmoji(text)}>
      <Part text={first} most={FIRST_PART.elements} />
      {later.map((part, index) => (
        // A block of its own, so that the parts above it are not laid out again.
        <span key={index} style={{ display: 'block' }}>
          <Part text={part} most={LATER_PART.elements} />
        </span>
      ))}
      {hasMore && <ReadMore onClick={() => setCount(count + 1)} />}
    </Paragraph>
  );
});
