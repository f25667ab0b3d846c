import { describeFailure, type TestQuestion, type TestResult } from '@balcao/contracts';
import { Box, CircularProgress, Stack, Typography } from '@mui/material';
import { Circle, CircleCheck, CircleX } from 'lucide-react';
import { useLanguage } from '../../../client/index.ts';
import { color, hairline, useTexts } from '../../../ui/index.ts';
import { SourceList } from '../../automation/sources/index.ts';
import { texts } from './texts.ts';

interface Props {
  question: TestQuestion;
  result?: TestResult;
  isAsked: boolean;
}

export function ResultRow({ question, result, isAsked }: Props) {
  const t = useTexts(texts);
  const Icon = result?.hasPassed ? CircleCheck : CircleX;
  return (
    <Stack direction="row" sx={{ gap: 3, pt: 3, borderTop: hairline, overflowWrap: 'anywhere' }}>
      <Box sx={{ display: 'flex', pt: 0.5 }}>
        {isAsked && <CircularProgress size={16} aria-hidden />}
        {!isAsked && !result && <Circle color={color('text.secondary')} />}
        {result && (
          <Icon
            role="img"
            aria-label={t(result.hasPassed ? 'passed' : 'failed')}
            color={color(result.hasPassed ? 'success.main' : 'error.main')}
          />
        )}
      </Box>
      <Stack sx={{ flex: 1, minWidth: 0, gap: 1 }}>
        <Typography sx={{ fontWeight: 500 }}>{question.question}</Typography>
        {result && <Outcome {...result} />}
      </Stack>
    </Stack>
  );
}

function Outcome({ hasPassed, answer, missingFacts, handsOver, sources, actions, failure }: TestResult) {
  const t = useTexts(texts);
  const language = useLanguage();
  const fault =
    missingFacts.length > 0 ? t('missing', { facts: missingFacts.join(' · ') }) : t('didNotHandOver');
  const remarks = [
    ...actions.map((action) => t('wouldDo', { action })),
    ...(handsOver ? [t('handedOver')] : []),
  ];
  return (
    <>
      {answer && <Typography sx={{ whiteSpace: 'pre-wrap' }}>{answer}</Typography>}
      {remarks.map((remark) => (
        <Typography key={remark} variant="caption" color="textSecondary">
          {remark}
        </Typography>
      ))}
      {!hasPassed && (
        <Typography color="error">{failure ? describeFailure(failure, language) : fault}</Typography>
      )}
      <SourceList sources={sources} />
    </>
  );
}
