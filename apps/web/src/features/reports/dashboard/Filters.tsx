import { can, connections, queues, type Dashboard, type DashboardQuery } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useResourceList, useUser } from '../../../client/index.ts';
import { optionsOf, phone, useTexts } from '../../../ui/index.ts';
import { useOwnStores, worksInStore } from '../../accounts/stores/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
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
  const user = useUser();
  const { queueId, userId, whatsappId, storeId } = filters;
  const readsAll = can(user, 'dashboard.readAll');
  const offered = {
    storeId: useOwnStores(),
    queueId: useResourceList(queues).rows?.filter((queue) =>
      readsAll ? worksInStore(user, queue.storeId) : user.queues.some(({ id }) => id === queue.id),
    ),
    userId: useAllUsers().data,
    whatsappId: useResourceList(connections).rows,
  };
  const isUseful = {
    storeId: offered.storeId.length > 0,
    queueId: true,
    userId: readsAll || can(user, 'tickets.peek'),
    whatsappId: true,
  };

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
        gap: 3,
        mb: 5,
        [phone]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
      }}
    >
      <PeriodFilter
        period={filters}
        shown={shown}
        onChange={(period) => onChange({ queueId, userId, whatsappId, storeId, ...period })}
      />
      {(['storeId', 'queueId', 'userId', 'whatsappId'] as const).map(
        (name) =>
          isUseful[name] && (
            <Choice
              key={name}
              label={t(name)}
              value={filters[name] ?? null}
              options={optionsOf(offered[name], t(name === 'userId' ? 'everyone' : 'all'))}
              onChange={(id) => onChange({ ...filters, [name]: Number(id) || undefined })}
            />
          ),
      )}
    </Box>
  );
}
