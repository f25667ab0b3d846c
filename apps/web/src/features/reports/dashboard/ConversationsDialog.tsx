import { Box, Button, DialogContent, Stack, Typography } from '@mui/material';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Download, ListFilter, MessagesSquare } from 'lucide-react';
import { call, navigate, useLanguage, useUser } from '../../../client/index.ts';
import { FilterEditor, soundPartOf, type OfferedField } from '../../../ui/filters/FilterEditor.tsx';
import { Modal, PagedRows, Pill, ResourceTable, useDates, useTexts, type Column } from '../../../ui/index.ts';
import {
  api,
  can,
  conversationColumnNames,
  conversationFields,
  urlOf,
  writeDuration,
  type DashboardQuery,
  type Filter,
  type ReportedConversation,
} from '@balcao/contracts';
import { useState } from 'react';
import { usePlaceFields } from '../../inbox/tickets/index.ts';
import { FigureLink } from './drillDown.ts';
import { texts } from './texts.ts';

const words = { ...texts, ...conversationColumnNames };

function useConversationFields(): Record<keyof typeof conversationFields, OfferedField> {
  const t = useTexts(words);
  return {
    ...usePlaceFields(),
    firstReplyMinutes: { label: `${t('replySeconds')} (min)` },
    withinTarget: { label: t('withinTarget') },
    rating: { label: t('rating') },
    reason: { label: t('reason') },
    startedAt: { label: t('startedAt') },
    hour: { label: t('hour') },
    weekday: { label: t('weekday') },
  };
}

function useColumns(): Column<ReportedConversation>[] {
  const t = useTexts(words);
  const dates = useDates();
  const duration = (name: 'replySeconds' | 'supportSeconds'): Column<ReportedConversation> => ({
    header: t(name),
    isLabelled: true,
    cell: (row) =>
      row[name] !== null && (
        <Box
          component="span"
          sx={{
            whiteSpace: 'nowrap',
            color: name === 'replySeconds' && row.isWithinTarget === false ? 'error.main' : undefined,
          }}
        >
          {writeDuration(row[name], { isExact: true })}
          {name === 'replySeconds' && row.isWithinTarget === false && <Pill>{t('late')}</Pill>}
        </Box>
      ),
  });
  return [
    {
      header: t('contact'),
      cell: ({ ticket }) =>
        ticket ? (
          <FigureLink
            to={`/tickets/${ticket.uuid}`}
            sx={{ display: 'inline-block', py: 0.5, color: 'primary.main', fontWeight: 500 }}
          >
            {ticket.contactName || ticket.protocol}
          </FigureLink>
        ) : (
          <Typography color="textSecondary">{t('noPerson')}</Typography>
        ),
    },
    { header: t('user'), cell: ({ userName }) => userName },
    {
      header: t('queue'),
      cell: ({ queueName, storeName }) => [queueName, storeName].filter(Boolean).join(' · '),
    },
    { header: t('startedAt'), cell: ({ startedAt }) => dates.dateTime(startedAt), width: 128 },
    duration('replySeconds'),
    duration('supportSeconds'),
    { header: t('rating'), cell: ({ rating }) => rating, isLabelled: true },
    { header: t('reason'), cell: ({ reason }) => reason, wideOnly: true },
  ];
}

/** The conversations behind the figure that the address names. */
export default function ConversationsDialog({
  filters,
  params,
}: {
  filters: DashboardQuery;
  params: URLSearchParams;
}) {
  const t = useTexts(words);
  const language = useLanguage();
  const user = useUser();
  const offered = useConversationFields();
  const columns = useColumns();
  const asked = api.dashboard.conversations.query.safeParse(Object.fromEntries(params)).data;
  const figure = asked?.figure ?? 'supportStarted';
  const [draft, setDraft] = useState<Filter>(asked?.filter ?? { all: [] });
  const [isFiltering, setFiltering] = useState(false);
  const request = { ...filters, figure, filter: soundPartOf(conversationFields, draft) };

  const query = useInfiniteQuery({
    queryKey: ['dashboard', 'conversations', request],
    queryFn: ({ pageParam: cursor }) => call(api.dashboard.conversations, { query: { ...request, cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
    placeholderData: keepPreviousData,
  });
  const count = query.data?.pages[0]?.count;
  const title = [t(figure), params.get('of')].filter(Boolean).join(' · ');

  return (
    <Modal title={title} width={1080} onClose={() => navigate('/')}>
      <DialogContent sx={{ minHeight: 'min(480px, 60dvh)' }}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2, mb: 3 }}>
          <Typography role="status" sx={{ flex: 1, fontWeight: 500, whiteSpace: 'nowrap' }}>
            {count !== undefined && t('ticketCount', { count: count.toLocaleString(language) })}
          </Typography>
          <Button
            startIcon={<ListFilter />}
            aria-expanded={isFiltering}
            onClick={() => setFiltering(!isFiltering)}
          >
            {t('filter')}
          </Button>
          {can(user, 'tickets.export') && (
            <Button
              startIcon={<Download />}
              href={urlOf(api.dashboard.exportConversations, { query: { ...request, language } })}
              download
            >
              {t('exportAs', { format: 'CSV' })}
            </Button>
          )}
        </Stack>
        {isFiltering && (
          <Box sx={{ maxWidth: 640, mb: 3 }}>
            <FilterEditor fields={conversationFields} offered={offered} value={draft} onChange={setDraft} />
          </Box>
        )}
        <PagedRows
          query={query}
          rows={query.data?.pages.flatMap((page) => page.conversations)}
          search=""
          empty={{ icon: <MessagesSquare />, title: t('nothing'), text: '' }}
        >
          {(rows) => <ResourceTable label={title} columns={columns} rows={rows} />}
        </PagedRows>
      </DialogContent>
    </Modal>
  );
}
