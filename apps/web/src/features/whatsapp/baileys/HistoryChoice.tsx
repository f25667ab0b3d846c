import { api, connections, type Connection } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { call, replaceRow } from '../../../client/index.ts';
import { Field, Select, toastError, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const USUAL_DAYS = [0, 7, 30, 90, 365];

export function HistoryChoice({ connection: { id, historyDays = 0 } }: { connection: Connection }) {
  const t = useTexts(texts);
  const fieldId = useId();
  const choice = useMutation({
    mutationFn: (days: number) =>
      call(api.connections.update, { params: { id }, body: { historyDays: days } }),
    onSuccess: (saved) => replaceRow(connections, saved),
    onError: toastError,
  });
  const options = [...new Set([...USUAL_DAYS, historyDays])]
    .toSorted((a, b) => a - b)
    .map((days) => ({ value: days, label: days === 0 ? t('noHistory') : t('lastDays', { days }) }));
  return (
    <Field id={fieldId} label={t('history')} hint={t('historyHint')}>
      <Select
        value={choice.isPending ? choice.variables : historyDays}
        options={options}
        onChange={(days) => choice.mutate(Number(days))}
        input={{ id: fieldId }}
      />
    </Field>
  );
}
