import { Ack, type Message } from '@balcao/contracts';
import { styled } from '@mui/material';
import { memo } from 'react';
import { color, useDates, useTexts } from '../../../ui/index.ts';
import { useContactName } from '../../contacts/index.ts';
import { texts } from '../texts.ts';
import { Failure } from './Failure.tsx';
import { MessageContent } from './MessageContent.tsx';
import { Ticks } from './Ticks.tsx';

const Line = styled('article')({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'flex-start',
  paddingTop: 2,
  '&[data-ours=true]': { alignItems: 'flex-end' },
  '&[data-first=true]': { paddingTop: 10 },
});

const Shape = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-end',
  columnGap: 10,
  maxWidth: 'min(600px, 85%)',
  padding: '6px 12px',
  borderRadius: 12,
  backgroundColor: color('action.hover'),
  '[data-ours=true] > &': { backgroundColor: color('action.selected') },
});

const metadata = { fontSize: 12, lineHeight: '16px', color: color('text.secondary') };
const Author = styled('div')({ ...metadata, padding: '0 4px 2px' });
const Stamp = styled('div')({ ...metadata, display: 'flex', gap: 4, margin: '0 -2px 1px auto' });

interface Props {
  message: Message;
  /** The first of one sender's consecutive messages. */
  first: boolean;
  inGroupChat: boolean;
}

export const Bubble = memo(function Bubble({ message, first, inGroupChat }: Props) {
  const t = useTexts(texts);
  const dates = useDates();
  const nameOf = useContactName();
  const { origin, user, contact, fromMe, ack, createdAt } = message;

  function author() {
    if (origin === 'customer') return inGroupChat && contact && nameOf(contact);
    return origin === 'agent' ? user?.name : t(origin);
  }

  return (
    <Line data-ours={fromMe} data-first={first}>
      {first && author() && <Author>{author()}</Author>}
      <Shape>
        <MessageContent message={message} />
        <Stamp>
          <time dateTime={createdAt}>{dates.time(createdAt)}</time>
          {fromMe && <Ticks ack={ack} />}
        </Stamp>
      </Shape>
      {fromMe && ack === Ack.failed && <Failure message={message} />}
    </Line>
  );
});
