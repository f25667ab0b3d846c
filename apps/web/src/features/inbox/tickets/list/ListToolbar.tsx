import { can, conditionsIn } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { ChevronDown, ListFilter } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useUser } from '../../../../client/index.ts';
import { hairline, HEADER_HEIGHT, useTexts, type Action } from '../../../../ui/index.ts';
import { useNewTicketAction } from '../actions/useNewTicketAction.ts';
import { useSavedViews } from '../directory.ts';
import { texts } from '../texts.ts';
import type { Choices } from './listChoices.ts';

const FilterPanel = lazy(() => import('../views/FilterPanel.tsx'));
const ViewMenu = lazy(() => import('../views/ViewMenu.tsx'));

/** The one row of controls: which view, its filter, and a new ticket. */
export function ListToolbar({ choices, selecting }: { choices: Choices; selecting: Action }) {
  const t = useTexts(texts);
  const user = useUser();
  const newTicket = useNewTicketAction();
  const [open, setOpen] = useState<{ part: 'views' | 'filter'; anchor: HTMLElement }>();
  const view = useSavedViews().data?.find(({ id }) => id === choices.viewId);
  const conditions = choices.filter ? conditionsIn(choices.filter).length : 0;
  const close = () => setOpen(undefined);

  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        gap: 1,
        height: HEADER_HEIGHT,
        flexShrink: 0,
        px: 2,
        borderBottom: hairline,
      }}
    >
      <Button
        variant="text"
        color="inherit"
        aria-haspopup="menu"
        title={t('views')}
        endIcon={<ChevronDown />}
        onClick={({ currentTarget }) => setOpen({ part: 'views', anchor: currentTarget })}
        sx={{ flexShrink: 1, mr: 'auto', px: 2, '& .MuiButton-endIcon': { ml: 1 } }}
      >
        <Typography component="span" noWrap sx={{ fontWeight: 600 }}>
          {view?.name ?? t(choices.showAll ? 'allTickets' : 'myTickets')}
        </Typography>
      </Button>
      <Button
        variant="text"
        color={conditions > 0 || choices.sort !== 'recent' ? 'primary' : 'inherit'}
        aria-haspopup="dialog"
        startIcon={<ListFilter />}
        onClick={({ currentTarget }) => setOpen({ part: 'filter', anchor: currentTarget })}
        sx={{ px: 2 }}
      >
        {t('filter')}
        {conditions > 0 && ` (${conditions})`}
      </Button>
      {can(user, 'tickets.manage') && (
        <Button
          aria-label={newTicket.label}
          startIcon={<newTicket.icon />}
          onClick={newTicket.run}
          sx={{ px: 2 }}
        >
          {t('new')}
        </Button>
      )}
      <Suspense>
        {open?.part === 'views' && (
          <ViewMenu anchor={open.anchor} choices={choices} selecting={selecting} onClose={close} />
        )}
        {open?.part === 'filter' && (
          <FilterPanel anchor={open.anchor} choices={choices} view={view} onClose={close} />
        )}
      </Suspense>
    </Stack>
  );
}
