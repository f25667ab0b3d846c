import { api, type Schedule } from '@balcao/contracts';
import { Box, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { call } from '../../../client/index.ts';
import { Notice, Page, SearchBox, sharedTexts, useSearch, useTexts } from '../../../ui/index.ts';
import { Calendar, type Range } from './calendar/Calendar.tsx';
import { DeleteDialog } from './dialog/DeleteDialog.tsx';
import { ScheduleDialog } from './dialog/ScheduleDialog.tsx';
import { texts } from './texts.ts';
import { useCompanyClock } from './useCompanyClock.ts';
import { useSchedules } from './useSchedules.ts';

export default function SchedulesPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { zoneName } = useCompanyClock();
  const search = useSearch();
  const [range, setRange] = useState<Range>();
  const {
    data = [],
    error,
    isPending,
    isPlaceholderData,
    refetch,
  } = useSchedules(range && { ...range, searchParam: search.list.search || undefined });
  const [opened, setOpened] = useState<{ schedule?: Schedule; sendAt?: string }>();
  const [deleting, setDeleting] = useState<Schedule>();

  return (
    <Page
      title={t('title')}
      description={t('inZone', { zone: zoneName })}
      width={1400}
      tools={
        <>
          <SearchBox {...search.box} />
          <Button variant="contained" startIcon={<Plus />} onClick={() => setOpened({})}>
            {t('add')}
          </Button>
        </>
      }
    >
      <Box sx={{ mb: 3, '&:empty': { display: 'none' } }}>
        {error && (
          <Notice
            tone="error"
            action={
              <Button size="small" onClick={() => void refetch()}>
                {shared('retry')}
              </Button>
            }
          >
            {error.message}
          </Notice>
        )}
        <AskedDialog />
      </Box>
      <Calendar
        schedules={data}
        emptyText={
          error
            ? shared('loadFailed')
            : isPending || isPlaceholderData
              ? `${shared('loading')}…`
              : t('noneInRange')
        }
        onRange={setRange}
        onPick={(sendAt) => setOpened({ sendAt })}
        onOpen={(schedule) => setOpened({ schedule })}
        onDelete={setDeleting}
      />
      {opened && (
        <ScheduleDialog
          sendAt={opened.sendAt}
          schedule={data.find(({ id }) => id === opened.schedule?.id) ?? opened.schedule}
          onClose={() => setOpened(undefined)}
        />
      )}
      {deleting && <DeleteDialog schedule={deleting} onClose={() => setDeleting(undefined)} />}
    </Page>
  );
}

/** Open while the address has `new` or `contactId`. */
function AskedDialog() {
  const [params, setParams] = useSearchParams();
  const id = params.get('contactId');
  const { data: contact, error } = useQuery({
    queryKey: ['scheduleFor', id],
    queryFn: () => call(api.contacts.show, { params: { id: id ?? '' } }),
    enabled: id !== null,
  });
  if (error) return <Notice tone="error">{error.message}</Notice>;
  if (!contact && !params.has('new')) return null;
  return <ScheduleDialog contact={contact} onClose={() => setParams({}, { replace: true })} />;
}
