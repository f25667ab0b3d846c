import { describeError, LONGEST_PERIOD_DAYS } from '@balcao/contracts';
import { OutlinedInput } from '@mui/material';
import { useId, useState } from 'react';
import { useLanguage } from '../../../client/index.ts';
import { Field, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

type Dates = Record<'date_from' | 'date_to', string>;

function faultOf({ date_from: from, date_to: to }: Dates) {
  const days = (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;
  if (Number.isNaN(days)) return 'unset';
  if (days < 1) return 'ERR_PERIOD_BACKWARDS';
  return days > LONGEST_PERIOD_DAYS ? 'ERR_PERIOD_TOO_LONG' : undefined;
}

/** Hands on only a range that makes sense, so that the figures stay up while a date is being typed. */
export function DateRange({ initial, onChange }: { initial: Dates; onChange: (dates: Dates) => void }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const id = useId();
  const [dates, setDates] = useState(initial);
  const [edited, setEdited] = useState<keyof Dates>('date_from');
  const fault = faultOf(dates);
  const error =
    fault === 'unset'
      ? t('setFilter')
      : fault && describeError(fault, language, { limit: LONGEST_PERIOD_DAYS });

  function change(name: keyof Dates, day: string) {
    const next = { ...dates, [name]: day };
    setDates(next);
    setEdited(name);
    if (!faultOf(next)) onChange(next);
  }

  return (['date_from', 'date_to'] as const).map((name) => (
    <Field key={name} id={id + name} label={t(name)} error={name === edited ? error : undefined}>
      <OutlinedInput
        id={id + name}
        type="date"
        value={dates[name]}
        aria-describedby={`${id}${name}-note`}
        onChange={(event) => change(name, event.target.value)}
      />
    </Field>
  ));
}
