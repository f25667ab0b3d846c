import { connections, type Dashboard, type DashboardQuery } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useResourceList, useUser } from '../../../client/index.ts';
import { optionsOf, phone, useTexts } from '../../../ui/index.ts';
import { useAllUsers, useOwnQueues } from '../../inbox/tickets/index.ts';
import { Choice } from './Choice.tsx';
import { PeriodFilter } from './PeriodFilter.tsx';
import { texts } from './texts.ts';

interface Props {
  filters: DashboardQuery;
  /** Where a range of dates starts from. */
  shown?: Dashboard['period'];
  onChange: (filters: DashboardQuery) => void;
}

export function Filters({ filters, shown, onChange }: Props) {
  const t = useTexts(texts);
  const { profile } = useUser();
  const { queueId, userId, whatsappId } = filters;
  const offered = {
    queueId: useOwnQueues(),
    userId: useAllUsers().data,
    whatsappId: useResourceList(connections).rows,
  };
  const names =
    profile === 'user'
      ? (['queueId', 'whatsappId'] as const)
      : (['queueId', 'userId', 'whatsappId'] as const);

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
      <PeriodFilter
        period={filters}
        shown={shown}
        onChange={(period) => onChange({ queueId, userId, whatsappId, ...period })}
      />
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
