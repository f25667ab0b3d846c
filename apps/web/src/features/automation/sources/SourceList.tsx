import type { ReplySource } from '@balcao/contracts';
import { Box, Link, Stack, Typography } from '@mui/material';
import { hairline, Pill, useTexts, type Texts } from '../../../ui/index.ts';

const texts = {
  sources: { pt: 'Fontes', en: 'Sources', es: 'Fuentes' },
  forAgents: { pt: 'Só atendentes', en: 'Agents only', es: 'Solo agentes' },
} satisfies Texts;

/** The passages that an AI was shown. Unless `isOpen`, each shows only its title until it is chosen. */
export function SourceList({
  sources,
  isOpen,
}: {
  sources: (ReplySource & { isForAgents?: boolean })[];
  isOpen?: boolean;
}) {
  const t = useTexts(texts);
  if (sources.length === 0) return null;
  return (
    <Stack role="group" aria-label={t('sources')} sx={{ gap: 1.5, minWidth: 0, overflowWrap: 'anywhere' }}>
      {sources.map(({ source, text, url, isForAgents }, place) => (
        <Box
          key={place}
          component="details"
          open={isOpen}
          sx={{ px: 3, py: 1.5, border: hairline, borderRadius: 1 }}
        >
          <Box component="summary" sx={{ cursor: 'pointer', fontWeight: 500 }}>
            {source}
            {isForAgents && <Pill sx={{ color: 'warning.main' }}>{t('forAgents')}</Pill>}
          </Box>
          <Typography color="textSecondary" sx={{ my: 1, whiteSpace: 'pre-wrap' }}>
            {text}
          </Typography>
          {url && (
            <Link href={url} target="_blank" rel="noreferrer" variant="caption">
              {url}
            </Link>
          )}
        </Box>
      ))}
    </Stack>
  );
}
