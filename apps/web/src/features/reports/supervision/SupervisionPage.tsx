import { api, type Ticket, type WallQuery } from '@balcao/contracts';
import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { Box, Paper, Skeleton, Stack, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call, refetchSoon, useLiveEvent } from '../../../client/index.ts';
import {
  color,
  ErrorState,
  floatingShadow,
  Loading,
  Notice,
  onePane,
  optionsOf,
  Page,
  phone,
  RetryNotice,
  toast,
  toastError,
  useTexts,
  type SelectValue,
} from '../../../ui/index.ts';
import { useOwnStores } from '../../accounts/stores/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { useContactName } from '../../contacts/records/index.ts';
import { Choice } from '../dashboard/index.ts';
import { WallCard, type Place } from './WallCard.tsx';
import { texts } from './texts.ts';
import { WallTickets } from './WallTickets.tsx';

const wallKey = ['supervision'];
/** With the time that reading takes, a change shows within a second. */
const PAUSE_MS = 400;
/** Nothing tells of a tab that went silent. */
const REFRESH_MS = 30_000;

const STATUS_ORDER = ['online', 'away', 'offline'];
const STATUS_COLORS = { online: 'success.main', away: 'warning.main', offline: 'control.border' };

/** Dragging is for the mouse alone. Each ticket's button does the same, so nothing is said of it to screen readers. */
const sayNothing = () => undefined;
const silent = {
  screenReaderInstructions: { draggable: '' },
  announcements: {
    onDragStart: sayNothing,
    onDragOver: sayNothing,
    onDragEnd: sayNothing,
    onDragCancel: sayNothing,
  },
};

function useWall(query: WallQuery) {
  const follow = () => refetchSoon(wallKey, PAUSE_MS);
  useLiveEvent('ticket', follow);
  useLiveEvent('online', follow);
  useLiveEvent('user', follow);
  useLiveEvent('queue', follow);
  return useQuery({
    queryKey: [...wallKey, query],
    queryFn: () => call(api.supervision.show, { query }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
}

export default function SupervisionPage() {
  const t = useTexts(texts);
  const nameOf = useContactName();
  const ownStores = useOwnStores();
  const { data: users } = useAllUsers();
  const [filters, setFilters] = useState<WallQuery>({});
  const [chosen, setChosen] = useState<Place>();
  const [dragged, setDragged] = useState<Ticket>();
  const query = useWall(filters);
  const sensors = useSensors(useSensor(MouseSensor, { activationConstraint: { distance: 6 } }));
  const wall = query.data;

  function drop({ over }: DragEndEvent) {
    const place = over?.data.current as Place | undefined;
    setDragged(undefined);
    if (!dragged || !place?.id) return;
    const body = place.kind === 'user' ? { userId: place.id } : { queueId: place.id, userId: null };
    call(api.tickets.update, { params: { id: dragged.id }, body }).then(
      () => toast(t('moved', { contact: nameOf(dragged.contact), name: place.name })),
      toastError,
    );
  }

  const narrow = (name: keyof WallQuery) => (id: SelectValue) => {
    setFilters({ ...filters, [name]: Number(id) || undefined });
    setChosen(undefined);
  };
  const card = (place: Place) => ({
    ...place,
    isChosen: place.kind === chosen?.kind && place.id === chosen.id,
    onChoose: setChosen,
  });
  const lines = wall && [
    ...wall.queues,
    ...(wall.unqueued.waiting > 0
      ? [{ ...wall.unqueued, id: null, name: t('noQueue'), color: color('control.border') }]
      : []),
  ];

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={silent}
      onDragStart={({ active }) => setDragged(active.data.current as Ticket)}
      onDragEnd={drop}
      onDragCancel={() => setDragged(undefined)}
    >
      <Stack
        direction="row"
        sx={{ flex: 1, minHeight: 0, [onePane]: { display: 'block', overflowY: 'auto' } }}
      >
        <Page
          title={t('title')}
          description={t('description')}
          width={1600}
          tools={
            <Stack
              direction="row"
              sx={{ gap: 2, width: ownStores.length > 0 ? 360 : 200, [phone]: { width: '100%' } }}
            >
              {ownStores.length > 0 && (
                <Choice
                  label={t('store')}
                  value={filters.storeId ?? null}
                  options={optionsOf(ownStores, t('everyStore'))}
                  onChange={narrow('storeId')}
                />
              )}
              <Choice
                label={t('agent')}
                value={filters.userId ?? null}
                options={optionsOf(
                  users?.filter(({ active }) => active),
                  t('everyone'),
                )}
                onChange={narrow('userId')}
              />
            </Stack>
          }
        >
          {!wall && !query.error && (
            <Loading rows={3}>
              <Skeleton variant="rounded" height={80} sx={{ mb: 3 }} />
            </Loading>
          )}
          {wall ? (
            <RetryNotice query={query} />
          ) : (
            query.error && <ErrorState error={query.error} onRetry={query.refetch} />
          )}
          {wall && (
            <>
              {lines?.length === 0 && (
                <Box sx={{ mb: 4 }}>
                  <Notice tone="info">{t('inNoQueue')}</Notice>
                </Box>
              )}
              <Cards title={t('queues')}>
                {lines?.map(({ id, name, color: dot, waiting, late, oldestWaitSince }) => (
                  <WallCard
                    key={id}
                    {...card({ kind: 'queue', id, name })}
                    dot={dot}
                    count={waiting}
                    late={late}
                    since={oldestWaitSince}
                  />
                ))}
              </Cards>
              <Cards title={t('agents')}>
                {wall.agents
                  .toSorted(
                    (a, b) =>
                      STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
                      Number(b.openTickets > 0) - Number(a.openTickets > 0),
                  )
                  .map(({ id, name, status, openTickets, unanswered, late, oldestWaitSince }) => (
                    <WallCard
                      key={id}
                      {...card({ kind: 'user', id, name })}
                      dot={color(STATUS_COLORS[status])}
                      status={t(status)}
                      count={openTickets}
                      unanswered={unanswered}
                      late={late}
                      since={oldestWaitSince}
                    />
                  ))}
              </Cards>
            </>
          )}
        </Page>
        <WallTickets place={chosen} filters={filters} onShowAll={() => setChosen(undefined)} />
      </Stack>
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <Paper
            variant="outlined"
            sx={{
              display: 'inline-block',
              px: 3,
              py: 2,
              fontWeight: 500,
              boxShadow: floatingShadow,
              cursor: 'grabbing',
            }}
          >
            {nameOf(dragged.contact)}
          </Paper>
        )}
      </DragOverlay>
    </DndContext>
  );
}

function Cards({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box component="section" aria-label={title} sx={{ mb: 5 }}>
      <Typography variant="h2" sx={{ mb: 2 }}>
        {title}
      </Typography>
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(196px, 45%), 1fr))',
        }}
      >
        {children}
      </Box>
    </Box>
  );
}
