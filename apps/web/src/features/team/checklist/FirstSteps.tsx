import { api, checklistSteps, type Checklist, type ChecklistStep } from '@balcao/contracts';
import { Box, Button, Link, Stack, Typography } from '@mui/material';
import { Circle, CircleCheck } from 'lucide-react';
import { Suspense } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { call } from '../../../client/index.ts';
import { hairline, toastError, useTexts } from '../../../ui/index.ts';
import { TrySiteChat } from '../../siteChat/chat/index.ts';
import { texts } from './texts.ts';
import { refetchChecklist } from './useChecklist.ts';

const PAGES: Partial<Record<ChecklistStep, string>> = {
  queue: '/queues',
  connection: '/connections',
  teammate: '/users',
};

const asCard = { width: 440, maxWidth: '90%', p: 6, border: hairline, borderRadius: '10px' };
const asStrip = { px: 4, py: 3, borderBottom: hairline, bgcolor: 'background.paper' };

/** Where there is little room it is `brief`, and shows only the next step that is needed. */
export default function FirstSteps({
  checklist: { done },
  brief,
}: {
  checklist: Checklist;
  brief?: boolean;
}) {
  const t = useTexts(texts);
  const next = checklistSteps.filter((step) => step !== 'teammate' && !done.includes(step)).slice(0, 1);

  return (
    <Stack
      component="section"
      aria-label={t('title')}
      sx={{ gap: brief ? 1 : 4, ...(brief ? asStrip : asCard) }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
        <Typography variant="h2">{t('title')}</Typography>
        <Typography color="textSecondary" sx={{ flex: 1 }}>
          {t('progress', { done: done.length, all: checklistSteps.length })}
        </Typography>
        <Button
          variant="text"
          size="small"
          onClick={() => void call(api.checklist.dismiss).then(refetchChecklist, toastError)}
        >
          {t('dismiss')}
        </Button>
      </Stack>
      {(brief ? next : checklistSteps).map((step) => (
        <Step
          key={step}
          step={step}
          isDone={done.includes(step)}
          offersSiteChat={step === (done.includes('connection') ? 'received' : 'connection')}
        />
      ))}
    </Stack>
  );
}

interface StepProps {
  step: ChecklistStep;
  isDone: boolean;
  offersSiteChat: boolean;
}

function Step({ step, isDone, offersSiteChat }: StepProps) {
  const t = useTexts(texts);
  const page = PAGES[step];
  return (
    <Stack direction="row" sx={{ gap: 3 }}>
      <Box sx={{ pt: 0.5, height: 20, color: isDone ? 'success.main' : 'text.secondary' }}>
        {isDone ? <CircleCheck role="img" aria-label={t('done')} /> : <Circle />}
      </Box>
      {isDone ? (
        <Typography color="textSecondary">{t(step)}</Typography>
      ) : (
        <div>
          <Typography sx={{ fontWeight: 500 }}>
            {page ? (
              <Link component={RouterLink} to={page}>
                {t(step)}
              </Link>
            ) : (
              t(step)
            )}
          </Typography>
          <Typography color="textSecondary">{t(`${step}Hint`)}</Typography>
          {offersSiteChat && (
            <Suspense>
              <TrySiteChat />
            </Suspense>
          )}
        </div>
      )}
    </Stack>
  );
}
