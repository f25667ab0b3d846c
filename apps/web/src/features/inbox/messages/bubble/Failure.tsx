import { Ack, api, isMediaGone, type Message } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, useFailureText } from '../../../../client/index.ts';
import { sharedTexts, useTexts } from '../../../../ui/index.ts';
import { discard, resend } from '../outbox/outbox.ts';
import { isUnsent } from '../outbox/unsent.ts';
import { texts } from '../texts.ts';
import { cacheMessage, uncacheMessage } from '../threadCache.ts';

/** What last went wrong with a message: storing it, sending it, downloading its media or changing it. */
export function Failure({ message }: { message: Message }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const params = { id: message.id };
  const retry = useMutation({
    mutationFn: () => call(api.messages.retry, { params }),
    onSuccess: cacheMessage,
  });
  const remove = useMutation({
    mutationFn: () => call(api.messages.remove, { params }),
    onSuccess: uncacheMessage,
  });

  const { failure, ack, details, mediaUrl, fromMe } = message;
  const unsent = isUnsent(message) ? message : undefined;
  const wasNotSent = ack === Ack.failed;
  const lacksMedia = Boolean(details.media) && !mediaUrl && !isMediaGone(failure);
  // A file from the phone's history is fetched on request, and nothing has gone wrong.
  const isOnPhone = failure === 'ERR_MEDIA_ON_PHONE' && !retry.error;
  const reason = useFailureText(failure ? { code: failure } : null) ?? t('failed');

  return (
    <Stack
      direction="row"
      sx={{
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: fromMe ? 'end' : 'start',
        gap: 1.5,
        py: 1,
      }}
    >
      <Typography
        variant="caption"
        color={isOnPhone ? 'textSecondary' : 'error'}
        sx={{ textAlign: fromMe ? 'end' : 'start' }}
      >
        {(unsent?.error ?? remove.error ?? retry.error)?.message ??
          [reason, wasNotSent && details.refusal].filter(Boolean).join(' ')}
      </Typography>
      {(wasNotSent || lacksMedia) && (
        <Button
          size="small"
          loading={retry.isPending}
          onClick={() => (unsent ? resend(unsent) : retry.mutate())}
        >
          {wasNotSent ? shared('retry') : t(isOnPhone ? 'fetchFile' : 'downloadAgain')}
        </Button>
      )}
      {wasNotSent && (
        <Button
          size="small"
          loading={remove.isPending}
          onClick={() => (unsent ? discard(unsent) : remove.mutate())}
        >
          {t('discard')}
        </Button>
      )}
    </Stack>
  );
}
