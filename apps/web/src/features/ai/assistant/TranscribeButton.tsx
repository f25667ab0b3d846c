import { api, type Message } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import { call } from '../../../client/index.ts';
import { toastError, useTexts } from '../../../ui/index.ts';
import { cacheMessage } from '../../inbox/messages/index.ts';
import { texts } from './texts.ts';

export default function TranscribeButton({ message }: { message: Message }) {
  const t = useTexts(texts);
  const { mutate, isPending } = useMutation({
    mutationFn: () => call(api.assistant.transcribe, { params: { id: message.id } }),
    onSuccess: (transcribed) => cacheMessage(transcribed),
    onError: toastError,
  });

  return (
    <Button
      variant="text"
      startIcon={<Sparkles />}
      loading={isPending}
      loadingPosition="start"
      onClick={() => mutate()}
      sx={{ minHeight: 24, px: 1.5, py: 0, fontSize: 12 }}
    >
      {t('transcribe')}
    </Button>
  );
}
