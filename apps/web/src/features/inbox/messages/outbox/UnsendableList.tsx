import { Link, Stack, Typography } from '@mui/material';
import { Copy, X } from 'lucide-react';
import { ActionIcon, copyText, hairline, tint, toast, useTexts, type Texts } from '../../../../ui/index.ts';
import { discard } from './outbox.ts';
import type { Unsent } from './unsent.ts';

const texts = {
  title: {
    pt: 'Não enviado: o ticket não está mais com você',
    en: 'Not sent: the ticket is no longer yours',
    es: 'No enviado: el ticket ya no es tuyo',
  },
  copy: { pt: 'Copiar texto', en: 'Copy text', es: 'Copiar texto' },
  copied: { pt: 'Texto copiado.', en: 'Text copied.', es: 'Texto copiado.' },
  discard: { pt: 'Descartar', en: 'Discard', es: 'Descartar' },
} satisfies Texts;

export default function UnsendableList({ replies }: { replies: Unsent[] }) {
  const t = useTexts(texts);
  return (
    <Stack
      role="alert"
      sx={{
        gap: 1,
        py: 2,
        pl: 4,
        pr: 2,
        flexShrink: 0,
        maxHeight: 200,
        overflowY: 'auto',
        borderBottom: hairline,
        bgcolor: tint('warning.main'),
      }}
    >
      <Typography variant="caption" sx={{ fontWeight: 600 }}>
        {t('title')}
      </Typography>
      {replies.map((reply) => (
        <Stack key={reply.clientId} direction="row" sx={{ alignItems: 'start' }}>
          <Typography
            sx={{ flex: 1, minWidth: 0, pt: 1.5, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
          >
            {reply.mediaUrl && (
              <Link href={reply.mediaUrl} download={reply.upload?.file.name} sx={{ display: 'block' }}>
                {reply.upload?.file.name}
              </Link>
            )}
            {reply.body}
          </Typography>
          {reply.body && (
            <ActionIcon
              label={t('copy')}
              icon={Copy}
              onClick={() => void copyText(reply.body).then(() => toast(t('copied')))}
            />
          )}
          <ActionIcon label={t('discard')} icon={X} onClick={() => discard(reply)} />
        </Stack>
      ))}
    </Stack>
  );
}
