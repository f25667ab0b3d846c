import type { Ticket } from '@balcao/contracts';
import { Checkbox, Stack, Typography } from '@mui/material';
import { Check, Square, SquareCheck, SquareMinus, Tag, UserRoundPlus } from 'lucide-react';
import {
  ActionIcon,
  hairline,
  HEADER_HEIGHT,
  useActions,
  useTexts,
  type Action,
} from '../../../../ui/index.ts';
import { openDialog } from '../dialogs/openDialog.ts';
import { selection } from './selection.ts';
import { texts } from './texts.ts';

const tasks = [
  { task: 'assign', icon: UserRoundPlus },
  { task: 'tag', icon: Tag },
  { task: 'resolve', icon: Check },
] as const;

export default function BulkBar({ loaded, checked }: { loaded: Ticket[]; checked: ReadonlySet<number> }) {
  const t = useTexts(texts);
  const tickets = loaded.filter(({ id }) => checked.has(id));
  const count = tickets.length;
  const actions = tasks.map(({ task, icon }): Action => ({
    id: `bulk-${task}`,
    label: t(count === 1 ? 'one' : 'many', { task: t(task), count }),
    icon,
    group: 'inbox',
    run: () => openDialog({ kind: 'bulk', task, tickets }),
  }));
  useActions(count > 0 ? actions : []);

  return (
    <Stack
      direction="row"
      role="group"
      aria-label={t('selection')}
      sx={{
        alignItems: 'center',
        gap: 1,
        height: HEADER_HEIGHT,
        flexShrink: 0,
        px: 2,
        borderTop: hairline,
        bgcolor: 'background.default',
      }}
    >
      <Checkbox
        checked={count === loaded.length}
        icon={count > 0 ? <SquareMinus /> : <Square />}
        checkedIcon={<SquareCheck />}
        title={t('all')}
        slotProps={{ input: { 'aria-label': t('all') } }}
        onChange={(_event, all) => selection.set(new Set(all ? loaded.map(({ id }) => id) : []))}
        sx={{ mr: 1, p: '11px', '& .lucide': { width: 20, height: 20 } }}
      />
      <Typography role="status" sx={{ flex: 1, fontWeight: 500 }}>
        {t('count', { count, loaded: loaded.length })}
      </Typography>
      {actions.map(({ id, label, icon, run }) => (
        <ActionIcon key={id} label={label} icon={icon} disabled={count === 0} onClick={run} />
      ))}
    </Stack>
  );
}
