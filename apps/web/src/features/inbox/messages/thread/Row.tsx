import type { Ticket } from '@balcao/contracts';
import { styled } from '@mui/material';
import { memo } from 'react';
import { color, hairline, phone, useDates, useTexts } from '../../../../ui/index.ts';
import { ChannelIcon, useChannelName } from '../../../channels/slots/index.ts';
import { Bubble } from '../bubble/Bubble.tsx';
import { texts } from '../texts.ts';
import { Note } from '../timeline/Note.tsx';
import { TimelineEvent } from '../timeline/TimelineEvent.tsx';
import type { ThreadRow } from './threadRows.ts';

const Frame = styled('div')({
  padding: '0 20px 2px',
  transition: 'background-color 400ms',
  [phone]: { padding: '0 12px 2px' },
  '&[data-sought=now]': { backgroundColor: `color-mix(in srgb, ${color('primary.main')} 16%, transparent)` },
});

const Caption = styled('div')({
  padding: '16px 0 4px',
  fontSize: 12,
  lineHeight: '16px',
  fontWeight: 500,
  textAlign: 'center',
  color: color('text.secondary'),
});

const Divider = styled(Caption)({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  '&::before, &::after': { content: '""', flex: 1, borderTop: hairline },
});

function TicketStart({ ticket: { protocol, channel, subject } }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const parts = [useChannelName()(channel), t('ticketStart', { protocol }), subject];
  return (
    <Divider>
      <span style={{ overflowWrap: 'anywhere' }}>
        <span aria-hidden style={{ display: 'inline-flex', marginRight: 6, verticalAlign: -3 }}>
          <ChannelIcon channel={channel} size={14} />
        </span>
        {parts.filter(Boolean).join(' · ')}
      </span>
    </Divider>
  );
}

interface Props {
  row: ThreadRow;
  firstUnread: boolean;
  /** The message that was jumped to. It is tinted for a moment. */
  sought?: 'now' | 'earlier';
}

export const Row = memo(function Row({ row, firstUnread, sought }: Props) {
  const t = useTexts(texts);
  const dates = useDates();
  const { message, entry } = row;
  return (
    <Frame data-row={row.key} data-sought={sought} aria-current={sought && true}>
      {row.startsTicket && <TicketStart ticket={row.startsTicket} />}
      {row.startsDay && <Caption>{dates.day(row.createdAt)}</Caption>}
      {firstUnread && <Divider style={{ color: color('primary.main') }}>{t('unread')}</Divider>}
      {message && <Bubble message={message} first={row.startsGroup} />}
      {entry && (entry.kind === 'note' ? <Note entry={entry} /> : <TimelineEvent entry={entry} />)}
    </Frame>
  );
});
