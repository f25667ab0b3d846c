import { api } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import { lazy } from 'react';
import { useMatch } from 'react-router-dom';
import { call, refetch, useLiveEvent, useUser } from '../../../client/index.ts';
import { color, CountingButton, Dot, useTabVisible, useTexts } from '../../../ui/index.ts';
import { ringOnce } from '../../inbox/notifications/index.ts';
import { barTexts } from './barTexts.ts';

const RecentChats = lazy(() => import('./RecentChats.tsx'));

const unreadKey = ['unreadChats'];
const useUnreadCount = () =>
  useQuery({ queryKey: unreadKey, queryFn: () => call(api.chats.unread) }).data?.count ?? 0;

/** Counts the unread internal messages, and rings at a colleague's. Mounted once. */
export function ChatsButton() {
  const t = useTexts(barTexts);
  const me = useUser();
  const count = useUnreadCount();
  const openUuid = useMatch('/chats/:uuid')?.params.uuid;
  const isVisible = useTabVisible();

  useLiveEvent('chat', (event) => {
    const isNews = event.action === 'new-message' && event.newMessage.senderId !== me.id;
    // The open chat marks it read at once.
    if (isNews && isVisible && event.chat.uuid === openUuid) return;
    void refetch(unreadKey);
    if (isNews) void ringOnce(`chat:${event.newMessage.id}`);
  });

  return (
    <CountingButton
      title={t('title')}
      label={t(count > 0 ? 'titleWithCount' : 'title', { count })}
      icon={MessageCircle}
      count={count}
      content={RecentChats}
    />
  );
}

export function UnreadChatsDot() {
  const t = useTexts(barTexts);
  return (
    useUnreadCount() > 0 && (
      <Box component="span" role="img" aria-label={t('hasUnread')} sx={{ display: 'flex', p: 1 }}>
        <Dot color={color('primary.main')} />
      </Box>
    )
  );
}
