import { queues } from '@balcao/contracts';
import { Button, Menu, MenuItem, Typography } from '@mui/material';
import { Check, ChevronDown, ListFilter } from 'lucide-react';
import { useState } from 'react';
import { useResourceList, useUser } from '../../../client/index.ts';
import { DotLabel, useTexts } from '../../../ui/index.ts';
import { texts } from '../texts.ts';

export function QueueFilter({ chosen, onChange }: { chosen: number[]; onChange: (ids: number[]) => void }) {
  const t = useTexts(texts);
  const user = useUser();
  const { rows: every = [] } = useResourceList(queues);
  const offered = user.profile === 'admin' ? every : user.queues;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const only = chosen.length === 1 ? offered.find(({ id }) => id === chosen[0]) : undefined;
  const filtering = chosen.length > 0;

  const option = (checked: boolean) => ({ role: 'menuitemcheckbox', 'aria-checked': checked });
  const tick = (checked: boolean) => <Check style={{ marginLeft: 'auto', opacity: Number(checked) }} />;

  return (
    <>
      <Button
        variant="text"
        aria-haspopup="menu"
        color={filtering ? 'primary' : 'inherit'}
        startIcon={<ListFilter />}
        endIcon={<ChevronDown />}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ flexShrink: 1, px: 2.5 }}
      >
        <Typography component="span" noWrap sx={{ fontWeight: 500 }}>
          {only?.name ?? t(filtering ? 'someQueues' : 'allQueues', { count: chosen.length })}
        </Typography>
      </Button>
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        slotProps={{ list: { sx: { minWidth: 200 } } }}
      >
        <MenuItem {...option(!filtering)} onClick={() => onChange([])}>
          {t('allQueues')} {tick(!filtering)}
        </MenuItem>
        {offered.map((queue) => {
          const checked = chosen.includes(queue.id);
          return (
            <MenuItem
              key={queue.id}
              {...option(checked)}
              onClick={() =>
                onChange(checked ? chosen.filter((id) => id !== queue.id) : [...chosen, queue.id])
              }
            >
              <DotLabel {...queue} /> {tick(checked)}
            </MenuItem>
          );
        })}
      </Menu>
    </>
  );
}
