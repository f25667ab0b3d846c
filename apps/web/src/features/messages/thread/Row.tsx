import { styled } from '@mui/material';
import { color, hairline, phone, useDates, useTexts } from '../../../ui/index.ts';
import { Bubble } from '../bubble/Bubble.tsx';
import { texts } from '../texts.ts';
import type { ThreadRow } from './threadRows.ts';

const Frame = styled('div')({ padding: '0 20px', [phone]: { padding: '0 12px' } });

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

export function Row({
  row,
  firstUnread,
  inGroupChat,
}: {
  row: ThreadRow;
  firstUnread: boolean;
  inGroupChat: boolean;
}) {
  const t = useTexts(texts);
  const dates = useDates();
  return (
    <Frame data-row={row.key}>
      {row.startsTicket && <Divider>{t('ticketStart', { protocol: row.startsTicket })}</Divider>}
      {row.startsDay && <Caption>{dates.day(row.message.createdAt)}</Caption>}
      {firstUnread && <Divider style={{ color: color('primary.main') }}>{t('unread')}</Divider>}
      <Bubble message={row.message} first={row.startsGroup} inGroupChat={inGroupChat} />
    </Frame>
  );
}
