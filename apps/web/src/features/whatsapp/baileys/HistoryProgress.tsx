import { api, can, connections, type Connection } from '@balcao/contracts';
import { Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, replaceRow, useLanguage, useUser } from '../../../client/index.ts';
import { sharedTexts, toastError, useTexts, type Texts } from '../../../ui/index.ts';

const texts = {
  running: { pt: 'Trazendo o histórico', en: 'Bringing the history', es: 'Trayendo el historial' },
  done: { pt: 'Histórico', en: 'History', es: 'Historial' },
  nothingNew: { pt: 'nada de novo', en: 'nothing new', es: 'nada nuevo' },
  chats: { pt: '{count} conversas', en: '{count} chats', es: '{count} chats' },
  oneChat: { pt: '1 conversa', en: '1 chat', es: '1 chat' },
  messages: { pt: '{count} mensagens', en: '{count} messages', es: '{count} mensajes' },
  oneMessage: { pt: '1 mensagem', en: '1 message', es: '1 mensaje' },
  keepOpen: {
    pt: 'Deixe o WhatsApp aberto no celular para vir o resto.',
    en: 'Keep WhatsApp open on the phone for the rest to come.',
    es: 'Deja WhatsApp abierto en el móvil para que llegue el resto.',
  },
  failed: {
    pt: 'Parte do histórico não pôde ser lida. Tente de novo, ou conecte o celular outra vez.',
    en: 'Part of the history could not be read. Try again, or pair the phone once more.',
    es: 'Parte del historial no se pudo leer. Reintenta, o vincula el móvil otra vez.',
  },
} satisfies Texts;

/** How much of the phone's history has come since the last pairing. */
export default function HistoryProgress({ connection: { id, status, history } }: { connection: Connection }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const manages = can(useUser(), 'connections.manage');
  const retry = useMutation({
    mutationFn: () => call(api.connections.retryHistory, { params: { id } }),
    onSuccess: (connection) => replaceRow(connections, connection),
    onError: toastError,
  });
  if (!history || status !== 'CONNECTED') return null;

  const { isRunning, progress, chats, messages, failedFiles } = history;
  const isPaused = !isRunning && progress !== null && progress < 100;
  const counts = [
    chats > 0 && t(chats === 1 ? 'oneChat' : 'chats', { count: chats.toLocaleString(language) }),
    messages > 0 &&
      t(messages === 1 ? 'oneMessage' : 'messages', { count: messages.toLocaleString(language) }),
  ].filter(Boolean);
  const title = t(isRunning || isPaused ? 'running' : 'done');
  return (
    <Stack sx={{ gap: 1, maxWidth: 360, alignItems: 'start' }}>
      <Typography variant="caption" color="textSecondary">
        {title}: {counts.join(', ') || (isRunning ? '…' : t('nothingNew'))}
        {isPaused && `. ${t('keepOpen')}`}
      </Typography>
      {(isRunning || isPaused) && (
        <LinearProgress
          aria-label={title}
          variant={progress === null ? 'indeterminate' : 'determinate'}
          value={progress ?? 0}
          sx={{ width: '100%', borderRadius: 1 }}
        />
      )}
      {manages && failedFiles > 0 && (
        <>
          <Typography variant="caption" color="error" role="alert">
            {t('failed')}
          </Typography>
          <Button size="small" loading={retry.isPending} onClick={() => retry.mutate()}>
            {shared('retry')}
          </Button>
        </>
      )}
    </Stack>
  );
}
