import type { DashboardQuery } from '@balcao/contracts';
import { useTexts, type SelectValue } from '../../../ui/index.ts';
import { Choice } from './Choice.tsx';
import { DateRange } from './DateRange.tsx';
import { texts } from './texts.ts';

const LAST_DAYS = [3, 7, 15, 30, 60, 90];

export type Period = Pick<DashboardQuery, 'days' | 'date_from' | 'date_to'>;

interface Props {
  period: Period;
  /** Where a range of dates starts from. */
  shown?: { from: string; to: string };
  onChange: (period: Period) => void;
}

export function PeriodFilter({ period: { days, date_from: from, date_to: to }, shown, onChange }: Props) {
  const t = useTexts(texts);
  const isRange = from !== undefined;

  function choose(choice: SelectValue) {
    const dates = { date_from: shown?.from ?? '', date_to: shown?.to ?? '' };
    onChange(choice === 'range' ? dates : { days: Number(choice) || undefined });
  }

  return (
    <>
      <Choice
        label={t('period')}
        value={isRange ? 'range' : (days ?? null)}
        options={[
          { value: null, label: t('thisMonth') },
          { value: 1, label: t('today') },
          ...LAST_DAYS.map((value) => ({ value, label: t('lastDays', { days: value }) })),
          ...(shown || isRange ? [{ value: 'range', label: t('range') }] : []),
        ]}
        onChange={choose}
      />
      {isRange && <DateRange initial={{ date_from: from, date_to: to ?? '' }} onChange={onChange} />}
    </>
  );
}
