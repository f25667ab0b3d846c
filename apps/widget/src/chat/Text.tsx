import { parseFormatting, type Span } from '@balcao/contracts';
import { Fragment, type ComponentChild } from 'preact';

const TAGS = { '*': 'strong', _: 'em', '~': 's' } as const;

function draw(span: Span, place: number): ComponentChild {
  if (typeof span === 'string') return span;
  if (span.kind === 'marked') {
    const Tag = TAGS[span.mark];
    return <Tag key={place}>{span.spans.map(draw)}</Tag>;
  }
  const { kind, text } = span;
  if (kind !== 'link') return <code key={place}>{text}</code>;
  return (
    <a
      key={place}
      href={/^www/i.test(text) ? `https://${text}` : text}
      target="_blank"
      rel="noopener noreferrer"
    >
      {text}
    </a>
  );
}

export const Text = ({ text }: { text: string }) => (
  <p>
    {parseFormatting(text).map(({ prefix, spans }, place) => (
      <Fragment key={place}>
        {place > 0 && '\n'}
        {prefix}
        {spans.map(draw)}
      </Fragment>
    ))}
  </p>
);
