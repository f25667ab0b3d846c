import { api, type Sequence, type SequenceLogEntry } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { call, useFailureText } from '../../../client/index.ts';
import { useDates, useTexts } from '../../../ui/index.ts';
import { LogDialog, RunRow, useReasonWords } from '../../automation/runs/index.ts';
import { texts } from './texts.ts';

export function SequenceLog({
  sequence: { id, name, steps },
  onClose,
}: {
  sequence: Sequence;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  const dates = useDates();
  const reasonOf = useReasonWords();

  function stateOf({ ending, dueAt }: SequenceLogEntry): string {
    if (dueAt) return t('next', { at: dates.dateTime(dueAt) });
    return !ending || ending === 'finished' || ending === 'failed'
      ? t('finished')
      : t('stoppedFor', { reason: reasonOf(ending) });
  }

  return (
    <LogDialog
      name={name}
      about={['sequence', id]}
      fetchPage={(pageNumber) => call(api.sequences.log, { params: { id }, query: { pageNumber } })}
      onClose={onClose}
    >
      {(entry) => <Entry entry={entry} count={steps.length} state={stateOf(entry)} />}
    </LogDialog>
  );
}

function Entry({ entry, count, state }: { entry: SequenceLogEntry; count: number; state: string }) {
  const t = useTexts(texts);
  const { startedAt, contact, stepsDone, failure } = entry;
  const reason = useFailureText(failure) ?? '';
  return (
    <RunRow at={startedAt} contact={contact}>
      {t('progress', { done: stepsDone, count: Math.max(count, stepsDone) })}
      <Typography component="span" color={failure ? 'error' : 'textSecondary'}>
        {' · '}
        {failure ? t('stoppedFor', { reason }) : state}
      </Typography>
    </RunRow>
  );
}
