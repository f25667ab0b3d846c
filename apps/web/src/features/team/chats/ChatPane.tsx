import { api, type Chat } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { LogOut, Pencil, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { call, navigate, patchQueries, useLiveEvent, useUser } from '../../../client/index.ts';
import {
  ActionIcon,
  ConfirmDialog,
  ErrorState,
  hairline,
  HEADER_HEIGHT,
  sharedTexts,
  toast,
  useTabVisible,
  useTexts,
} from '../../../ui/index.ts';
import { ChatDialog } from './ChatDialog.tsx';
import { unreadsOf } from './ChatList.tsx';
import { Conversation } from './Conversation.tsx';
import { texts } from './texts.ts';

export function ChatPane({ uuid }: { uuid: string }) {
  const t = useTexts(texts);
  const queryKey = ['chat', uuid];
  const {
    data: chat,
    error,
    refetch,
  } = useQuery({
    queryKey,
    queryFn: () => call(api.chats.show, { params: { id: uuid } }),
    gcTime: 0,
  });

  useLiveEvent('chat', (event) => {
    if (event.action !== 'delete') {
      const { id, revision } = event.chat;
      patchQueries<Chat>(queryKey, (known) =>
        known.id === id && known.revision < revision ? event.chat : known,
      );
    } else if (event.id === chat?.id) {
      toast(t('gone'));
      navigate('/chats', { replace: true });
    }
  });

  if (!chat) return error && <ErrorState error={error} onRetry={refetch} />;
  return (
    <>
      <Header chat={chat} />
      <Conversation chatId={chat.id} />
    </>
  );
}

function Header({ chat }: { chat: Chat }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const me = useUser();
  const [dialog, setDialog] = useState<'edit' | 'delete' | 'leave'>();
  const close = () => setDialog(undefined);
  const { id, title: name, revision } = chat;

  const isToBeRead = useTabVisible() && unreadsOf(chat, me.id) > 0;
  useEffect(() => {
    // If it fails the badge stays, which is true enough.
    if (isToBeRead) call(api.chats.markRead, { params: { id } }).catch(() => {});
  }, [isToBeRead, id, revision]);

  return (
    <Stack
      direction="row"
      sx={{ alignItems: 'center', minHeight: HEADER_HEIGHT, pl: 4, pr: 2, borderBottom: hairline }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="h2" noWrap>
          {name}
        </Typography>
        <Typography variant="caption" component="p" color="textSecondary" noWrap>
          {chat.users.map(({ user }) => user.name).join(', ')}
        </Typography>
      </Box>
      {chat.ownerId === me.id && (
        <>
          <ActionIcon label={shared('editNamed', { name })} icon={Pencil} onClick={() => setDialog('edit')} />
          <ActionIcon
            label={shared('deleteNamed', { name })}
            icon={Trash2}
            onClick={() => setDialog('delete')}
          />
        </>
      )}
      <ActionIcon label={t('leave', { name })} icon={LogOut} onClick={() => setDialog('leave')} />
      {dialog === 'leave' && (
        <ConfirmDialog
          title={t('leave', { name })}
          text={t(chat.users.length > 1 ? 'leaveWarning' : 'deleteWarning')}
          confirmLabel={t('confirmLeaving')}
          onConfirm={() => call(api.chats.leave, { params: { id } })}
          onClose={close}
        />
      )}
      {dialog === 'edit' && <ChatDialog chat={chat} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={shared('deleteTitle', { name })}
          text={t('deleteWarning')}
          confirmLabel={shared('delete')}
          onConfirm={() => call(api.chats.remove, { params: { id } })}
          onClose={close}
        />
      )}
    </Stack>
  );
}
