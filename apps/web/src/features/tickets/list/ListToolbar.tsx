import { can } from '@balcao/contracts';
import { FormControlLabel, Stack, Switch } from '@mui/material';
import { useUser } from '../../../client/index.ts';
import { hairline, HEADER_HEIGHT, useTexts } from '../../../ui/index.ts';
import type { Filter } from '../cache/listRules.ts';
import { texts } from '../texts.ts';
import { QueueFilter } from './QueueFilter.tsx';

export function ListToolbar({ filter, onChange }: { filter: Filter; onChange: (filter: Filter) => void }) {
  const t = useTexts(texts);
  const user = useUser();
  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        justifyContent: 'space-between',
        gap: 2,
        height: HEADER_HEIGHT,
        flexShrink: 0,
        px: 2,
        borderBottom: hairline,
      }}
    >
      <QueueFilter chosen={filter.queueIds} onChange={(queueIds) => onChange({ ...filter, queueIds })} />
      {can(user, 'tickets:showAll') && (
        <FormControlLabel
          label={t('showAll')}
          labelPlacement="start"
          title={t('showAllHint')}
          sx={{ gap: 1, m: 0, height: '100%', color: 'text.secondary' }}
          control={
            <Switch
              checked={filter.showAll}
              onChange={(_event, showAll) => onChange({ ...filter, showAll })}
            />
          }
        />
      )}
    </Stack>
  );
}
