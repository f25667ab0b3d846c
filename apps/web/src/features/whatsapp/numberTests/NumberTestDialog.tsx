import { isPresentStep, type Connection, type NumberTest } from '@balcao/contracts';
import { Box, Button, DialogActions, DialogContent, Skeleton, Typography } from '@mui/material';
import { ErrorState, Loading, Modal, Notice, sharedTexts, useDates, useTexts } from '../../../ui/index.ts';
import { CodeToSend } from './CodeToSend.tsx';
import { PresentStep } from './PresentStep.tsx';
import { Report } from './Report.tsx';
import { StepRow } from './StepRow.tsx';
import { endingTexts, texts } from './texts.ts';
import { useNumberTest } from './useNumberTest.ts';

/** Closing it leaves the test running, and opening it again goes on from there. */
export default function NumberTestDialog({
  connection,
  onClose,
}: {
  connection: Connection;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { query, act, isBusy } = useNumberTest(connection.id);
  const { data, error } = query;
  const test = data?.test;
  const isRunning = test?.ending === null;
  const isConnected = connection.status === 'CONNECTED';

  return (
    <Modal title={t('title', { name: connection.name })} width={560} onClose={onClose} ignoreBackdrop>
      <DialogContent tabIndex={0} sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        {!data && error && <ErrorState error={error} onRetry={query.refetch} />}
        {!data && !error && (
          <Loading rows={3}>
            <Skeleton />
          </Loading>
        )}
        {!isConnected && <Notice tone="warning">{t('notConnected')}</Notice>}
        {test === null && (
          <>
            <Typography>{t('intro')}</Typography>
            <Typography color="textSecondary">{t('harmless')}</Typography>
          </>
        )}
        {test && <Outcome test={test} />}
        {test && (
          <Box component="ol" aria-label={t('steps')} sx={{ m: 0, p: 0, listStyle: 'none' }}>
            {test.steps.map((result) => (
              <StepRow key={result.step} result={result} abilities={connection.abilities}>
                {isPresentStep(result) && (
                  <PresentStep result={result} isBusy={isBusy} onAnswer={act}>
                    {result.step === 'textIn' && <CodeToSend test={test} number={connection.number ?? ''} />}
                  </PresentStep>
                )}
              </StepRow>
            ))}
          </Box>
        )}
        {data && !isRunning && <Report text={data.report} />}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{shared('close')}</Button>
        {isRunning ? (
          <Button key="stop" disabled={isBusy} onClick={() => act('stop')}>
            {t('stop')}
          </Button>
        ) : (
          <Button
            variant="contained"
            disabled={!data || !isConnected}
            loading={isBusy}
            onClick={() => act('start')}
          >
            {t(test ? 'again' : 'start')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}

function Outcome({ test: { ending, steps, startedAt } }: { test: NumberTest }) {
  const t = useTexts(texts);
  const endings = useTexts(endingTexts);
  const dates = useDates();
  if (!ending) return null;
  const count = (wanted: string) => steps.filter(({ state }) => state === wanted).length;
  const [passed, failed] = [count('passed'), count('failed')];
  return (
    <Notice tone={failed > 0 ? 'warning' : 'info'}>
      {endings(ending, { date: dates.dateTime(startedAt) })} {t('tally', { passed, failed })}
    </Notice>
  );
}
