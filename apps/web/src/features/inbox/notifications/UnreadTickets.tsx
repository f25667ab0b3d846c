import type { Ticket } from '@balcao/contracts';
import { Box, Button, Skeleton, Stack, Typography } from '@mui/material';
import { BellOff } from 'lucide-react';
import { useMemo } from 'react';
import { useUser } from '../../../client/index.ts';
import {
  CountBadge,
  EmptyState,
  ErrorState,
  hairline,
  LinkRow,
  Loading,
  Pill,
  RetryNotice,
  useDates,
  useTexts,
} from '../../../ui/index.ts';
import { ContactAvatar, useContactName } from '../../contacts/records/index.ts';
import { MessagePreview } from '../messages/index.ts';
import { useTicketList } from '../tickets/index.ts';
import { PermissionOffer } from './PermissionOffer.tsx';
import { PersonalNotifications } from './PersonalNotifications.tsx';
import { texts } from './texts.ts';
import { useNotifications } from './useNotifications.ts';

export default function UnreadTickets({ onOpen }: { onOpen: () => void }) {
  const t = useTexts(texts);
  const { id: viewerId } = useUser();
  const view = useMemo(() => ({ viewerId, withUnreadMessages: true, snoozed: false }), [viewerId]);
  const { query, tickets: listed } = useTicketList(view);
  const tickets = query.isEnabled ? listed?.filter(({ status }) => status !== 'closed') : [];
  const { notifications = [] } = useNotifications().data ?? {};
  return (
    <>
      <Typography variant="h2" sx={{ px: 4, py: 3, borderBottom: hairline }}>
        {t('title')}
      </Typography>
      <Box sx={{ overflowY: 'auto', p: 2 }}>
        {notifications.length > 0 && <PersonalNotifications notifications={notifications} onOpen={onOpen} />}
        {!tickets && query.error && <ErrorState error={query.error} onRetry={query.refetch} />}
        {!tickets && !query.error && (
          <Loading rows={3}>
            <Skeleton height={56} sx={{ mx: 2 }} />
          </Loading>
        )}
        {tickets?.length === 0 && notifications.length === 0 && (
          <EmptyState icon={<BellOff />} title={t('empty')} text={t('emptyText')} />
        )}
        {tickets?.map((ticket) => (
          <LinkRow key={ticket.id} to={`/tickets/${ticket.uuid}`} onClick={onOpen}>
            <Summary ticket={ticket} />
          </LinkRow>
        ))}
        {query.hasNextPage && (
          <Button
            fullWidth
            variant="text"
            loading={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            {t('more')}
          </Button>
        )}
        {tickets && <RetryNotice query={query} />}
      </Box>
      <PermissionOffer />
    </>
  );
}

function Summary({ ticket }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const dates = useDates();
  const nameOf = useContactName();
  return (
    <>
      <ContactAvatar contact={ticket.contact} size={32} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Stack direction="row" sx={{ alignItems: 'center' }}>
          <Typography noWrap sx={{ fontWeight: 600 }}>
            {nameOf(ticket.contact)}
          </Typography>
          {ticket.status === 'pending' && <Pill sx={{ lineHeight: '16px' }}>{t('waiting')}</Pill>}
          <Typography variant="caption" component="time" color="textSecondary" sx={{ ml: 'auto', pl: 2 }}>
            {dates.timeOrDate(ticket.updatedAt)}
          </Typography>
        </Stack>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
          <Typography noWrap color="textSecondary" sx={{ flex: 1 }}>
            <MessagePreview mediaType={ticket.lastMessageType} text={ticket.lastMessage} />
          </Typography>
          <CountBadge count={ticket.unreadMessages} strong />
        </Stack>
      </Box>
    </>
  );
}
