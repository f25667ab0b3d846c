import type { Schedule } from '@balcao/contracts';
import FullCalendar, { useCalendarController } from '@fullcalendar/react';
import dayGrid from '@fullcalendar/react/daygrid';
import interaction from '@fullcalendar/react/interaction';
import list from '@fullcalendar/react/list';
import en from '@fullcalendar/react/locales/en-gb';
import es from '@fullcalendar/react/locales/es';
import pt from '@fullcalendar/react/locales/pt-br';
import classic from '@fullcalendar/react/themes/classic';
import timeGrid from '@fullcalendar/react/timegrid';
import { Box, GlobalStyles, useMediaQuery } from '@mui/material';
import { useMemo } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { phone } from '../../../../ui/index.ts';
import { useCompanyClock } from '../useCompanyClock.ts';
import { calendarStyles, calendarTheme } from './calendarStyles.ts';
import { Entry, type EntryActions } from './Entry.tsx';
import { Toolbar } from './Toolbar.tsx';
import { views } from './views.ts';

const plugins = [dayGrid, timeGrid, list, interaction, classic];
const locales = { pt, en, es };
const CLOCK = { hour: '2-digit', minute: '2-digit', hour12: false } as const;

export interface Range {
  from: string;
  until: string;
}

interface Props extends EntryActions {
  schedules: Schedule[];
  /** What an empty agenda says. */
  emptyText: string;
  onRange: (range: Range) => void;
  /** A free place was clicked, at that time of the company's. */
  onPick: (sendAt: string) => void;
}

export function Calendar({ schedules, emptyText, onRange, onPick, ...actions }: Props) {
  const controller = useCalendarController();
  const onPhone = useMediaQuery(phone, { noSsr: true });
  const events = useMemo(
    () =>
      schedules.map((schedule) => ({
        id: String(schedule.id),
        start: schedule.sendAt,
        end: endOf(schedule),
        schedule,
      })),
    [schedules],
  );

  return (
    <>
      <GlobalStyles styles={calendarTheme} />
      <Toolbar controller={controller} />
      <Box sx={calendarStyles}>
        <FullCalendar
          controller={controller}
          plugins={plugins}
          views={views}
          initialView={onPhone ? 'agenda' : 'month'}
          locale={locales[useLanguage()]}
          timeZone={useCompanyClock().timeZone}
          height="100%"
          headerToolbar={false}
          allDaySlot={false}
          nowIndicator
          dayMaxEvents
          scrollTime="07:00"
          slotHeaderFormat={CLOCK}
          slotEventOverlap={false}
          eventMinHeight={26}
          eventDisplay="block"
          eventClass="entry"
          listItemEventBeforeClass="entry-dot"
          noEventsText={emptyText}
          events={events}
          eventContent={({ event }) => (
            <Entry schedule={event.extendedProps.schedule as Schedule} {...actions} />
          )}
          datesSet={({ start, end }) => onRange({ from: start.toISOString(), until: end.toISOString() })}
          dateClick={({ dateStr, allDay }) => onPick(allDay ? `${dateStr}T09:00` : dateStr.slice(0, 16))}
        />
      </Box>
    </>
  );
}

/** A moment, so that one late in the evening does not spill into the next day. */
const endOf = ({ sendAt }: Schedule) => new Date(Date.parse(sendAt) + 1000);
