import { describeFailure, type SimulatedLine } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { useLanguage } from '../../../../client/index.ts';
import { Notice, tint, useTexts } from '../../../../ui/index.ts';
import { FormattedText } from '../../../inbox/messages/index.ts';
import { texts } from './texts.ts';

export type Line = SimulatedLine | { kind: 'written'; text: string } | { kind: 'thinking' | 'silent' };

const bubble = {
  maxWidth: '85%',
  px: 3,
  py: 2,
  borderRadius: '10px',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
};

export function SimulatedBubble({ line }: { line: Line }) {
  const t = useTexts(texts);
  const language = useLanguage();
  switch (line.kind) {
    case 'written':
      return <Box sx={{ ...bubble, alignSelf: 'end', bgcolor: tint('primary.main') }}>{line.text}</Box>;
    case 'said':
      return (
        <Box sx={{ ...bubble, alignSelf: 'start', bgcolor: 'action.hover' }}>
          {line.fileName && (
            <Typography color="textSecondary">{t('file', { name: line.fileName })}</Typography>
          )}
          <FormattedText text={line.text} />
        </Box>
      );
    case 'failed':
      return <Notice tone="warning">{describeFailure(line.failure, language)}</Notice>;
    default:
      return (
        <Typography variant="caption" color="textSecondary" sx={{ textAlign: 'center' }}>
          {t(line.kind, line.kind === 'queued' ? { name: line.queue } : {})}
        </Typography>
      );
  }
}
