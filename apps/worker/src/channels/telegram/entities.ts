import { parseFormatting, type Span } from '@balcao/contracts';
import type { MessageEntity } from 'grammy/types';

const TYPES = { '*': 'bold', _: 'italic', '~': 'strikethrough', code: 'code', block: 'pre' } as const;

/** Our marks as Telegram's ranges. Unlike its markup, these need no escaping and cannot be refused. */
export function withEntities(marked: string): { text: string; entities: MessageEntity[] } {
  let text = '';
  const entities: MessageEntity[] = [];

  function write(span: Span): void {
    if (typeof span === 'string') return void (text += span);
    const offset = text.length;
    if (span.kind === 'marked') span.spans.forEach(write);
    else text += span.text;
    if (span.kind !== 'link')
      entities.push({
        type: TYPES[span.kind === 'marked' ? span.mark : span.kind],
        offset,
        length: text.length - offset,
      });
  }

  for (const [place, { prefix, spans }] of parseFormatting(marked).entries()) {
    text += (place > 0 ? '\n' : '') + prefix;
    spans.forEach(write);
  }
  return { text, entities };
}
