import { describeFailure, writeDuration, type SimulatedLine, type StoredAction } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { Notice, tint, useTexts } from '../../../../ui/index.ts';
import { FormattedText } from '../../../inbox/messages/index.ts';
import { useActionWords } from '../../actions/index.ts';
import { SourceList } from '../../sources/index.ts';
import { texts } from './texts.ts';

export type Line =
  | SimulatedLine
  | { kind: 'written'; text: string; isFile?: boolean }
  | { kind: 'thinking' | 'silent' | 'unanswered' };

const bubble = {
  maxWidth: '85%',
  px: 3,
  py: 2,
  borderRadius: '10px',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
};

/** Without `onChoose`, its choices can no longer be taken. */
export function SimulatedBubble({ line, onChoose }: { line: Line; onChoose?: (title: string) => void }) {
  const t = useTexts(texts);
  const language = useLanguage();
  switch (line.kind) {
    case 'written':
      return (
        <Box sx={{ ...bubble, alignSelf: 'end', bgcolor: tint('primary.main') }}>
          {line.isFile ? t('file', { name: line.text }) : line.text}
        </Box>
      );
    case 'said':
      return (
        <>
          <Box sx={{ ...bubble, alignSelf: 'start', bgcolor: 'action.hover' }}>
            {line.fileName && (
              <Typography color="textSecondary">{t('file', { name: line.fileName })}</Typography>
            )}
            <FormattedText text={line.text} />
          </Box>
          <SourceList sources={line.sources ?? []} />
          {line.choices && onChoose && (
            <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
              {line.choices.map((title, place) => (
                <Button
                  key={place}
                  onClick={() => onChoose(title)}
                  sx={{ maxWidth: '100%', whiteSpace: 'normal' }}
                >
                  {title}
                </Button>
              ))}
            </Stack>
          )}
        </>
      );
    case 'noted':
      return (
        <Box sx={{ ...bubble, maxWidth: 'none', bgcolor: tint('warning.main') }}>
          <Typography variant="caption" component="div" color="warning">
            {t('noted')}
          </Typography>
          {line.text}
        </Box>
      );
    case 'failed':
      return <Notice tone="warning">{describeFailure(line.failure, language)}</Notice>;
    case 'step':
      return null;
    case 'acted':
      return <Acted action={line} />;
    case 'planned':
      return <Remark>{t('acted', { action: line.label })}</Remark>;
    case 'saved':
      return <Remark>{t('saved', { name: line.label, value: line.value })}</Remark>;
    case 'waited':
      return <Remark>{t('waited', { time: writeDuration(line.seconds, { isExact: true }) })}</Remark>;
    default:
      return <Remark>{t(line.kind, line.kind === 'queued' ? { name: line.queue } : {})}</Remark>;
  }
}

const Remark = ({ children }: { children: ReactNode }) => (
  <Typography variant="caption" color="textSecondary" sx={{ textAlign: 'center', overflowWrap: 'anywhere' }}>
    {children}
  </Typography>
);

function Acted({ action }: { action: StoredAction }) {
  const t = useTexts(texts);
  const wordsOf = useActionWords();
  return <Remark>{t('acted', { action: wordsOf(action) })}</Remark>;
}
