import type { KnowledgeSource } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { useFailureText } from '../../../../client/index.ts';
import { color, DotLabel, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const colors = { reading: 'warning.main', ready: 'success.main', failed: 'error.main' };

export function SourceStatus({ source }: { source: KnowledgeSource }) {
  const t = useTexts(texts);
  const { kind, status, passageCount, unreadPages: count } = source;
  const notes = [
    useFailureText(source.failure),
    status !== 'ready' && passageCount > 0 && t('stillAnswers'),
    status === 'ready' && count > 0 && t(kind === 'site' ? 'unreadInSite' : 'unreadInFile', { count }),
  ].filter(Boolean);
  return (
    <Box sx={{ py: notes.length > 0 ? 1.5 : 0 }}>
      <DotLabel color={color(colors[status])} name={t(status)} />
      {notes.length > 0 && <Typography color="textSecondary">{notes.join(' ')}</Typography>}
    </Box>
  );
}
