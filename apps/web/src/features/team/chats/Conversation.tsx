import { CHAT_MESSAGE_LENGTH } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { MessageCircle, SendHorizontal } from 'lucide-react';
import { Fragment, useEffect, useRef, useState } from 'react';
import { draftStorage, useUser } from '../../../client/index.ts';
import { ActionIcon, EmptyState, RetryNotice, sharedTexts, useDates, useTexts } from '../../../ui/index.ts';
import { ComposerFrame, TextBox } from '../../inbox/messages/index.ts';
import { ChatBubble } from './ChatBubble.tsx';
import { texts } from './texts.ts';
import { useChatMessages } from './useChatMessages.ts';

const LOAD_DISTANCE = 600;

export function Conversation({ chatId }: { chatId: number }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const dates = useDates();
  const me = useUser();
  const { query, messages, unsent, send, discard } = useChatMessages(chatId);
  const scroller = useRef<HTMLElement>(null);

  function loadWhenNearTop() {
    // The column is reversed, so that it stays at its end by itself: `scrollTop` counts back from there.
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = scroller.current ?? {};
    const isIdle = query.hasNextPage && !query.isFetching && !query.error;
    if (isIdle && scrollHeight + scrollTop - clientHeight < LOAD_DISTANCE) void query.fetchNextPage();
  }
  useEffect(loadWhenNearTop);

  return (
    <>
      <Stack
        ref={scroller}
        component="section"
        direction="column-reverse"
        aria-label={t('messages')}
        tabIndex={0}
        onScroll={loadWhenNearTop}
        sx={{ flex: 1, overflowY: 'auto', px: 4, pb: 3, outlineOffset: -2 }}
      >
        {messages?.length === 0 && unsent.length === 0 && (
          <EmptyState icon={<MessageCircle />} title={t('noMessages')} />
        )}
        <Stack sx={{ gap: 0.5 }}>
          <RetryNotice query={query} />
          {messages?.map(({ id, senderId, sender, message, createdAt }, index) => {
            const previous = messages[index - 1];
            const isNewDay = !previous || dates.date(previous.createdAt) !== dates.date(createdAt);
            return (
              <Fragment key={id}>
                {isNewDay && (
                  <Typography variant="caption" color="textSecondary" sx={{ pt: 4, textAlign: 'center' }}>
                    {dates.day(createdAt)}
                  </Typography>
                )}
                <ChatBubble
                  text={message}
                  isMine={senderId === me.id}
                  author={isNewDay || previous.sender.name !== sender.name ? sender.name : undefined}
                  mark={dates.time(createdAt)}
                />
              </Fragment>
            );
          })}
          {unsent.map(({ clientId, message, error }) => (
            <Fragment key={clientId}>
              <ChatBubble text={message} isMine mark={error ? '' : t('sending')} />
              {error && (
                <Stack
                  role="alert"
                  direction="row"
                  sx={{ flexWrap: 'wrap', justifyContent: 'end', alignItems: 'center', gap: 2 }}
                >
                  <Typography variant="caption" color="error">
                    {error}
                  </Typography>
                  <Button size="small" onClick={() => send(message, clientId)}>
                    {shared('retry')}
                  </Button>
                  <Button size="small" onClick={() => discard(clientId)}>
                    {t('discard')}
                  </Button>
                </Stack>
              )}
            </Fragment>
          ))}
        </Stack>
      </Stack>
      <Writer
        draftKey={`${me.id}:chat:${chatId}`}
        onSend={(text) => {
          send(text);
          scroller.current?.scrollTo({ top: 0 });
        }}
      />
    </>
  );
}

function Writer({ draftKey, onSend }: { draftKey: string; onSend: (text: string) => void }) {
  const t = useTexts(texts);
  const input = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(() => draftStorage.get<string>(draftKey) ?? '');

  function type(next: string) {
    setText(next);
    draftStorage.set(draftKey, next || null);
  }
  function send() {
    if (text.trim()) onSend(text.trim());
    type('');
    input.current?.focus();
  }

  return (
    <Box sx={{ px: 3, pb: 3 }}>
      <ComposerFrame
        sx={{ display: 'flex', alignItems: 'center', pr: 1, '& .MuiInputBase-root': { py: 2.5 } }}
      >
        <TextBox
          input={input}
          attributes={{ 'aria-label': t('message'), maxLength: CHAT_MESSAGE_LENGTH }}
          wasAskedFor={false}
          placeholder={t('messageHint')}
          value={text}
          onChange={type}
          onEnter={send}
        />
        <ActionIcon
          label={t('send')}
          icon={SendHorizontal}
          color="primary"
          disabled={!text.trim()}
          onClick={send}
        />
      </ComposerFrame>
    </Box>
  );
}
