import { connections, type Dashboard, type DashboardQuery } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useResourceList, useUser } from '../../client/index.ts';
import { optionsOf, phone, useTexts, type SelectValue } from '../../ui/index.ts';
import { useEveryUser, useOwnQueues } from '../tickets/index.ts';
import { Choice } from './Choice.tsx';
import { DateRange } from './DateRange.tsx';
import { texts } from './texts.ts';

const LAST_DAYS = [3, 7, 15, 30, 60, 90];

interface Props {
  filters: DashboardQuery;
  /** Where a range of dates starts from. */
  shown?: Dashboard['period'];
  onChange: (filters: DashboardQuery) => void;
}

export function Filters({ filters, shown, onChange }: Props) {
  const t = useTexts(texts);
  const { profile } = useUser();
  const { days, date_from: from, date_to: to, ...places } = filters;
  const isRange = from !== undefined;
  const offered = {
    queueId: useOwnQueues(),
    userId: useEveryUser().data,
    whatsappId: useResourceList(connections).rows,
  };
  const names =
    profile === 'user'
      ? (['queueId', 'whatsappId'] as const)
      : (['queueId', 'userId', 'whatsappId'] as const);

  function choosePeriod(choice: SelectValue) {
    const dates = { date_from: shown?.from ?? '', date_to: shown?.to ?? '' };
    onChange({ ...places, ...(choice === 'range' ? dates : { days: Number(choice) || undefined }) });
  }

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(160px, 1fr))',
        gap: 3,
        mb: 5,
        [phone]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
      }}
    >
      <Choice
        label={t('period')}
        value={isRange ? 'range' : (days ?? null)}
        options={[
          { value: null, label: t('thisMonth') },
          { value: 1, label: t('today') },
          ...LAST_DAYS.map((value) => ({ value, label: t('lastDays', { days: value }) })),
          ...(shown || isRange ? [{ value: 'range', label: t('range') }] : []),
        ]}
        onChange={choosePeriod}
      />
      {isRange && (
        <DateRange
          initial={{ date_from: from, date_to: to ?? '' }}
          onChange={(dates) => onChange({ ...places, ...dates })}
        />
      )}
      {names.map((name) => (
        <Choice
          key={name}
          label={t(name)}
          value={filters[name] ?? null}
          options={optionsOf(offered[name], t(name === 'userId' ? 'everyone' : 'all'))}
          onChange={(id) => onChange({ ...filters, [name]: Number(id) || undefined })}
        />
      ))}
    </Box>
  );
}
