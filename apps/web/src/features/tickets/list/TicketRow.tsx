import type { Ticket } from '@balcao/contracts';
import { Box, Button, styled, Typography } from '@mui/material';
import { memo } from 'react';
import { Link } from 'react-router-dom';
import {
  color,
  CountBadge,
  DotLabel,
  hairline,
  InitialsAvatar,
  useDates,
  useTexts,
  visuallyHidden,
} from '../../../ui/index.ts';
import { useContactName } from '../../contacts/index.ts';
import { texts } from '../texts.ts';
import { useTicketActions } from '../useTicketActions.ts';

export const ROW_HEIGHT = 72;

const frame = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  height: ROW_HEIGHT,
  padding: '0 12px',
  borderBottom: hairline,
} as const;
const WaitingRow = styled('article')(frame);
const LinkRow = styled(Link)({
  ...frame,
  color: 'inherit',
  textDecoration: 'none',
  '&:focus-visible': { outlineOffset: -2 },
  '&:hover': { backgroundColor: color('action.hover') },
  '&[aria-current=true]': { backgroundColor: color('action.selected') },
});
const Line = styled('div')({ display: 'flex', alignItems: 'center', gap: 8 });

export const TicketRow = memo(function TicketRow({
  ticket,
  selected,
  viewerId,
}: {
  ticket: Ticket;
  selected: boolean;
  viewerId: number;
}) {
  const summary = <Summary ticket={ticket} viewerId={viewerId} />;
  return ticket.status === 'pending' ? (
    <WaitingRow>
      {summary}
      <AcceptButton ticket={ticket} />
    </WaitingRow>
  ) : (
    <LinkRow to={`/tickets/${ticket.uuid}`} aria-current={selected}>
      {summary}
    </LinkRow>
  );
});

function Summary({ ticket, viewerId }: { ticket: Ticket; viewerId: number }) {
  const t = useTexts(texts);
  const dates = useDates();
  const nameOf = useContactName();
  const { contact, queue, whatsapp, user, unreadMessages: unread, updatedAt } = ticket;
  const details = [whatsapp?.name, user?.id !== viewerId && user?.name].filter(Boolean);
  return (
    <>
      <InitialsAvatar name={contact.name} src={contact.profilePicUrl} size={36} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Line>
          <Typography noWrap sx={{ flex: 1, fontWeight: unread ? 600 : 500 }}>
            {nameOf(contact)}
          </Typography>
          <Typography variant="caption" component="time" color="textSecondary">
            {dates.timeOrDate(updatedAt)}
          </Typography>
        </Line>
        <Line>
          <Typography noWrap color={unread ? 'textPrimary' : 'textSecondary'} sx={{ flex: 1 }}>
            {ticket.lastMessage || t('noPreview')}
          </Typography>
          {unread > 0 && (
            <>
              <Box component="span" sx={visuallyHidden}>
                {t('unread')}
              </Box>
              <CountBadge count={unread} strong />
            </>
          )}
        </Line>
        <Line sx={{ gap: 1, mt: 0.5, typography: 'caption', color: 'text.secondary' }}>
          <DotLabel {...(queue ?? { name: t('noQueue'), color: color('control.border') })} />
          <Typography variant="caption" noWrap sx={{ flex: 1 }}>
            {details.map((detail) => `· ${detail}`).join(' ')}
          </Typography>
        </Line>
      </Box>
    </>
  );
}

function AcceptButton({ ticket }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const { take, busy } = useTicketActions(ticket);
  return (
    <Button size="small" loading={busy} onClick={take}>
      {t('accept')}
    </Button>
  );
}
