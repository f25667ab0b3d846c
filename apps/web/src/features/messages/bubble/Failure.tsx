import { api, describeError, isErrorCode, type Message } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, useLanguage } from '../../../client/index.ts';
import { sharedTexts, useTexts } from '../../../ui/index.ts';
import { discard, isUnsent, resend } from '../outbox.ts';
import { texts } from '../texts.ts';
import { keepMessage } from '../threadCache.ts';

/** Why a message did not go, whether our server never stored it or WhatsApp refused it. */
export function Failure({ message }: { message: Message }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const requeue = useMutation({
    mutationFn: () => call(api.messages.retry, { params: { id: message.id } }),
    onSuccess: keepMessage,
  });
  const code = message.failure && isErrorCode(message.failure) ? message.failure : 'ERR_SENDING_WAPP_MSG';
  const unsent = isUnsent(message) ? message : undefined;

  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'flex-end', gap: 1.5, py: 1 }}
    >
      <Typography variant="caption" color="error" sx={{ textAlign: 'right' }}>
        {(unsent?.error ?? requeue.error)?.message ?? describeError(code, language)}
      </Typography>
      <Button
        size="small"
        loading={requeue.isPending}
        onClick={() => (unsent ? resend(unsent) : requeue.mutate())}
      >
        {shared('retry')}
      </Button>
      {unsent && (
        <Button size="small" onClick={() => discard(unsent.clientId)}>
          {t('discard')}
        </Button>
      )}
    </Stack>
  );
}
