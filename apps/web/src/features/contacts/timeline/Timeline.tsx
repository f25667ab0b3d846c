import {
  api,
  contactEventKinds,
  outcomeWords,
  plainText,
  writeMoney,
  type ContactEvent,
} from '@balcao/contracts';
import { Box, Link, Stack, Typography } from '@mui/material';
import {
  CircleDollarSign,
  History,
  ListChecks,
  MessageSquare,
  Receipt,
  Send,
  ShieldCheck,
  StickyNote,
} from 'lucide-react';
import { useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { call, refetchSoon, useLanguage, useLiveEvent, usePagedList } from '../../../client/index.ts';
import { hairline, PagedRows, Pill, Select, useDates, useTexts, type Texts } from '../../../ui/index.ts';
import { screensOf, useChannelName } from '../../channels/slots/index.ts';
import { consentWayNames } from '../records/index.ts';
import { statusNames, texts } from './texts.ts';

const icons = {
  ticket: MessageSquare,
  note: StickyNote,
  campaign: Send,
  task: ListChecks,
  deal: CircleDollarSign,
  quote: Receipt,
  consent: ShieldCheck,
};

export function Timeline({ contactId }: { contactId: number }) {
  const t = useTexts(texts);
  const [kind, setKind] = useState<ContactEvent['kind']>();
  const queryKey = ['contact', contactId, 'timeline'];
  const list = usePagedList([...queryKey, kind], async (pageNumber) => {
    const { events, hasMore } = await call(api.contactTimeline.list, {
      params: { id: contactId },
      query: { pageNumber, kind },
    });
    return { rows: events.map((event) => ({ event, id: `${event.kind} ${event.id}` })), hasMore };
  });
  useLiveEvent(
    'ticket',
    (event) => 'ticket' in event && event.ticket.contactId === contactId && refetchSoon(queryKey),
  );
  useLiveEvent('task', () => refetchSoon(queryKey));

  return (
    <section aria-label={t('timeline')}>
      <Stack
        direction="row"
        sx={{ alignItems: 'center', justifyContent: 'space-between', pb: 2, borderBottom: hairline }}
      >
        <Typography variant="h2">{t('timeline')}</Typography>
        <Select
          input={{ inputProps: { 'aria-label': t('show') } }}
          value={kind ?? null}
          options={[
            { value: null, label: t('everything') },
            ...contactEventKinds.map((value) => ({ value, label: t(value) })),
          ]}
          onChange={(chosen) => setKind(contactEventKinds.find((each) => each === chosen))}
        />
      </Stack>
      <PagedRows
        {...list}
        search=""
        empty={{ icon: <History />, title: t('nothing'), text: t('nothingHint') }}
      >
        {(rows) => (
          <Box component="ol" sx={{ m: 0, p: 0 }}>
            {rows.map(({ id, event }) => (
              <Entry key={id} event={event} />
            ))}
          </Box>
        )}
      </PagedRows>
    </section>
  );
}

function textOf({ kind, text }: ContactEvent): string {
  if (kind === 'ticket') return plainText(text);
  return ['deal', 'quote'].includes(kind) && text ? writeMoney(text) : text;
}

function Entry({ event }: { event: ContactEvent }) {
  const { kind, at, title, status, userName, ticketUuid, channel, subject } = event;
  const channelName = useChannelName()(channel);
  const t = useTexts(texts);
  const language = useLanguage();
  const dates = useDates();
  const topic = kind === 'consent' ? (consentWayNames as Texts)[title]?.[language] : title;
  const heading = [channelName || t(kind), topic].filter(Boolean).join(' · ');
  const state =
    kind === 'campaign'
      ? (outcomeWords as Texts)[status]
      : statusNames[`${kind === 'deal' ? 'quote' : kind} ${status}`];
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ gap: 3, py: 3, borderBottom: hairline, overflowWrap: 'anywhere' }}
    >
      <Box component={screensOf(event)?.icon ?? icons[kind]} sx={{ mt: 0.5, color: 'text.secondary' }} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontWeight: 500 }}>
          {ticketUuid ? (
            <Link component={RouterLink} to={`/tickets/${ticketUuid}`} color="inherit">
              {heading}
            </Link>
          ) : (
            heading
          )}
          {state && <Pill>{state[language]}</Pill>}
        </Typography>
        <Typography
          noWrap={kind === 'ticket'}
          sx={{ whiteSpace: kind === 'ticket' ? undefined : 'pre-line' }}
        >
          {subject && (
            <span style={{ fontWeight: 500 }}>
              {subject}
              {event.text && ' · '}
            </span>
          )}
          {textOf(event)}
        </Typography>
        <Typography variant="caption" color="textSecondary">
          {[dates.dateTime(at), userName].filter(Boolean).join(' · ')}
        </Typography>
      </Box>
    </Stack>
  );
}
