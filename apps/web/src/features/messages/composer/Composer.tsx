import { MAX_MESSAGE_LENGTH, describeError } from '@balcao/contracts';
import { Button, InputBase, Stack, useMediaQuery } from '@mui/material';
import { SendHorizontal } from 'lucide-react';
import { useRef, type KeyboardEvent } from 'react';
import { useLanguage, useStore, useUser } from '../../../client/index.ts';
import { color, Notice, phone, touch, useTexts } from '../../../ui/index.ts';
import { sendMessage } from '../outbox.ts';
import { texts } from '../texts.ts';
import { changeDraft, useDraftStore } from '../drafts.ts';

const frame = {
  alignItems: 'flex-end',
  gap: 2,
  p: 1.5,
  pl: 3,
  border: `1px solid ${color('control.border')}`,
  borderRadius: '10px',
  '&:has(textarea:focus)': { outline: `2px solid ${color('primary.main')}`, outlineOffset: -1 },
};

/** Key it by ticket. */
export function Composer({ ticketId }: { ticketId: number }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { id, name } = useUser();
  const draft = useDraftStore(ticketId);
  const text = useStore(draft).reply;
  const setText = (reply: string) => changeDraft(draft, { reply });
  const input = useRef<HTMLTextAreaElement>(null);
  const onTouchScreen = useMediaQuery(touch, { noSsr: true });
  const body = text.trim();
  const tooLong = body.length > MAX_MESSAGE_LENGTH;

  function send() {
    if (!body || tooLong) return;
    sendMessage(ticketId, { id, name }, body);
    setText('');
    input.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || onTouchScreen) return;
    event.preventDefault();
    send();
  }

  return (
    <>
      {tooLong && (
        <Notice tone="error">
          {describeError('ERR_MESSAGE_TOO_LONG', language, { limit: MAX_MESSAGE_LENGTH })}
        </Notice>
      )}
      <Stack direction="row" sx={frame}>
        <InputBase
          multiline
          maxRows={5}
          autoFocus={!onTouchScreen}
          inputRef={input}
          placeholder={t('placeholder')}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={sendOnEnter}
          slotProps={{ input: { 'aria-label': t('message') } }}
          sx={{
            flex: 1,
            alignSelf: 'center',
            typography: 'subtitle1',
            [phone]: { fontSize: 16 },
            '& textarea::placeholder': { color: 'text.secondary', opacity: 1 },
          }}
        />
        <Button
          variant="contained"
          aria-label={t('send')}
          disabled={!body || tooLong}
          onClick={send}
          sx={{ px: 2, [touch]: { width: 44 } }}
        >
          <SendHorizontal />
        </Button>
      </Stack>
    </>
  );
}
