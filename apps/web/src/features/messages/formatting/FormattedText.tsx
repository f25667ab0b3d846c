import { styled } from '@mui/material';
import { Fragment, memo, type ReactNode } from 'react';
import { color } from '../../../ui/index.ts';
import { fontWithEmoji } from '../bubble/parts.ts';
import { parseFormatting, type Span } from './parseFormatting.ts';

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

const FEW_EMOJI = /^\p{RGI_Emoji}{1,3}$/v;

function draw(span: Span, key: number): ReactNode {
  if (typeof span === 'string') return span;
  if (span.kind === 'marked') {
    const Tag = tags[span.mark];
    return <Tag key={key}>{span.spans.map(draw)}</Tag>;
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

/** A message's text as WhatsApp shows it. */
export const FormattedText = memo(function FormattedText({ text }: { text: string }) {
  const lines = parseFormatting(text);
  return (
    <Paragraph dir="auto" data-large={FEW_EMOJI.test(text)}>
      {lines.map(({ prefix, spans }, index) => {
        const content = [...spans.map(draw), index < lines.length - 1 && '\n'];
        if (!prefix) return <Fragment key={index}>{content}</Fragment>;
        return (
          <span key={index} data-line={prefix === '> ' ? 'quote' : 'item'}>
            {prefix !== '> ' && <span>{prefix.replace(/[*-]/, '•').trim()}</span>}
            <span>{content}</span>
          </span>
        );
      })}
    </Paragraph>
  );
});
