import { api, type Chat } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { MessageCircle } from 'lucide-react';
import { call, refetch, useLiveEvent, usePagedList, useUser } from '../../../client/index.ts';
import { CountBadge, InitialsAvatar, LinkRow, PagedRows, useDates, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export const unreadsOf = ({ users }: Chat, myId: number): number =>
  users.find(({ userId }) => userId === myId)?.unreads ?? 0;

interface Props {
  search?: string;
  onClearSearch?: () => void;
  onOpen?: () => void;
}

export function ChatList({ search = '', onClearSearch, onOpen }: Props) {
  const t = useTexts(texts);
  const list = usePagedList(['chats', search], async (pageNumber) => {
    const { records, hasMore } = await call(api.chats.list, { query: { searchParam: search, pageNumber } });
    return { rows: records, hasMore };
  });
  useLiveEvent('chat', () => void refetch(['chats', search]));

  return (
    <PagedRows
      {...list}
      search={search}
      onClearSearch={onClearSearch}
      empty={{ icon: <MessageCircle />, text: t('empty') }}
    >
      {(chats) => (
        <Stack sx={{ gap: 0.5, p: 2 }}>
          {chats.map((chat) => (
            <LinkRow key={chat.id} to={`/chats/${chat.uuid}`} onClick={onOpen}>
              <Summary chat={chat} />
            </LinkRow>
          ))}
        </Stack>
      )}
    </PagedRows>
  );
}

function Summary({ chat }: { chat: Chat }) {
  const t = useTexts(texts);
  const dates = useDates();
  const unreads = unreadsOf(chat, useUser().id);
  return (
    <>
      <InitialsAvatar name={chat.title} size={36} />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr) auto',
          alignItems: 'center',
          columnGap: 2,
          flex: 1,
        }}
      >
        <Typography noWrap sx={{ fontWeight: unreads > 0 ? 600 : 500 }}>
          {chat.title}
        </Typography>
        <Typography variant="caption" component="time" color="textSecondary">
          {dates.timeOrDate(chat.updatedAt)}
        </Typography>
        <Typography noWrap color="textSecondary">
          {chat.lastMessage || t('noMessages')}
        </Typography>
        <Box sx={{ display: 'flex', justifyContent: 'end' }}>
          {unreads > 0 && <CountBadge count={unreads} strong />}
        </Box>
      </Box>
    </>
  );
}
