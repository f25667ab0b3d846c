import type { Ticket } from '@balcao/contracts';
import { Button, Skeleton, Stack, styled, Typography } from '@mui/material';
import { useMemo } from 'react';
import { Link } from 'react-router-dom';
import { useUser } from '../../../../client/index.ts';
import { color, Loading, RetryNotice, useDates, useTexts } from '../../../../ui/index.ts';
import { ChannelIcon } from '../../../channels/slots/index.ts';
import { MessagePreview } from '../../messages/index.ts';
import { useTicketList } from '../cache/useTicketList.ts';
import { texts } from './texts.ts';

const Row = styled(Link)({
  margin: '0 -8px',
  padding: '6px 8px',
  borderRadius: 6,
  color: 'inherit',
  textDecoration: 'none',
  '&:hover': { backgroundColor: color('action.hover') },
});

/** The same contact's tickets that the user may see, the latest first. */
export function OtherTickets({ ticket: { id, contactId } }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const dates = useDates();
  const { id: viewerId } = useUser();
  const view = useMemo(() => ({ viewerId, contactId, showAll: true }), [viewerId, contactId]);
  const { query, tickets } = useTicketList(view);
  const others = tickets?.filter((other) => other.id !== id);
  return (
    <Stack>
      {query.isPending && (
        <Loading rows={2}>
          <Skeleton height={48} />
        </Loading>
      )}
      {others?.length === 0 && <Typography color="textSecondary">{t('noHistory')}</Typography>}
      {others?.map((other) => (
        <Row key={other.id} to={`/tickets/${other.uuid}`}>
          <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
            <ChannelIcon channel={other.channel} />
            <Typography noWrap sx={{ flex: 1 }}>
              <MessagePreview mediaType={other.lastMessageType} text={other.lastMessage} />
            </Typography>
            <Typography variant="caption" component="time" color="textSecondary">
              {dates.date(other.createdAt)}
            </Typography>
          </Stack>
          <Typography variant="caption" component="p" color="textSecondary" noWrap>
            {[t(other.status), other.user?.name, other.queue?.name, other.protocol]
              .filter(Boolean)
              .join(' · ')}
          </Typography>
        </Row>
      ))}
      {query.hasNextPage && (
        <Button variant="text" loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {t('more')}
        </Button>
      )}
      <RetryNotice query={query} />
    </Stack>
  );
}
