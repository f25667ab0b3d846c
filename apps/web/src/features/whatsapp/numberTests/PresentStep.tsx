import { promptFor, type StepAnswer, type StepResult } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  result: StepResult;
  isBusy: boolean;
  onAnswer: (answer: StepAnswer) => void;
  children: ReactNode;
}

/** The last step's buttons are gone, so this one takes the focus, which also scrolls to it and reads it out. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

/** What to do on the second phone, and the answers to give. */
export function PresentStep({ result, isBusy, onAnswer, children }: Props) {
  const { step, state } = result;
  const t = useTexts(texts);
  const language = useLanguage();
  const button = (outcome: StepAnswer['outcome']) =>
    ({ size: 'small', disabled: isBusy, onClick: () => onAnswer({ step, outcome }) }) as const;
  return (
    <Stack ref={takeFocus} tabIndex={-1} sx={{ gap: 3, pt: 1, outline: 0, scrollMargin: 48 }}>
      <Typography role="status">{promptFor(result)[language]}</Typography>
      {children}
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
        {state === 'asking' && (
          <Button variant="contained" {...button('passed')}>
            {t('yes')}
          </Button>
        )}
        <Button {...button('failed')}>{t(state === 'asking' ? 'no' : 'nothing')}</Button>
        {/* Every other step needs the code. */}
        {step !== 'textIn' && <Button {...button('skipped')}>{t('skip')}</Button>}
      </Stack>
    </Stack>
  );
}
