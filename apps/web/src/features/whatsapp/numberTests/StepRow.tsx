import { adviceFor, isPresentStep, stepTitles, type Abilities, type StepResult } from '@balcao/contracts';
import { Box, CircularProgress, Stack, Typography } from '@mui/material';
import { Circle, CircleCheck, CircleHelp, CircleMinus, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFailureText, useLanguage } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { stateTexts } from './texts.ts';

const marks = {
  notRun: <Box component={Circle} sx={{ color: 'text.disabled' }} />,
  waiting: <CircularProgress size={16} aria-hidden />,
  asking: <Box component={CircleHelp} sx={{ color: 'primary.main' }} />,
  passed: <Box component={CircleCheck} sx={{ color: 'success.main' }} />,
  failed: <Box component={CircleX} sx={{ color: 'error.main' }} />,
  skipped: <Box component={CircleMinus} sx={{ color: 'text.secondary' }} />,
  notApplicable: <Box component={CircleMinus} sx={{ color: 'text.secondary' }} />,
};

interface Props {
  result: StepResult;
  abilities: Abilities;
  children: ReactNode;
}

export function StepRow({ result, abilities, children }: Props) {
  const { step, state, reason } = result;
  const states = useTexts(stateTexts);
  const language = useLanguage();
  const why = useFailureText(reason ? { code: reason } : null);
  const isPresent = isPresentStep(result);
  return (
    <Box
      component="li"
      aria-current={isPresent && 'step'}
      sx={{
        px: 3,
        py: isPresent ? 3 : 1,
        my: isPresent ? 1 : 0,
        borderRadius: 1,
        bgcolor: isPresent ? 'action.hover' : undefined,
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
        {marks[state]}
        <Typography
          color={state === 'notRun' ? 'textSecondary' : undefined}
          sx={{ flex: 1, fontWeight: isPresent ? 600 : undefined }}
        >
          {stepTitles[step][language]}
        </Typography>
        {state !== 'notRun' && (
          <Typography variant="caption" color={state === 'failed' ? 'error' : 'textSecondary'}>
            {states(state)}
          </Typography>
        )}
      </Stack>
      <Box sx={{ pl: 6 }}>
        {reason && (
          <Typography color="textSecondary" role={state === 'failed' ? 'alert' : undefined}>
            {why} {state === 'failed' && adviceFor(result, abilities)[language]}
          </Typography>
        )}
        {children}
      </Box>
    </Box>
  );
}
