import { languages, type Translated } from '@balcao/contracts';
import { useLanguage } from '../client/index.ts';

const locales: Translated = { pt: 'pt-BR', en: 'en-GB', es: 'es-ES' };

function datesIn(locale: string) {
  const format = (options: Intl.DateTimeFormatOptions) => {
    let formatter: Intl.DateTimeFormat | undefined;
    return (instant: string) =>
      (formatter ??= new Intl.DateTimeFormat(locale, options)).format(new Date(instant));
  };
  const clock = { hour: '2-digit', minute: '2-digit' } as const;
  const time = format(clock);
  const date = format({ day: '2-digit', month: '2-digit', year: 'numeric' });
  const shortDate = format({ day: '2-digit', month: '2-digit', year: '2-digit' });
  const longDate = format({ dateStyle: 'long' });

  return {
    time,
    date,
    dateTime: (instant: string) => `${shortDate(instant)} ${time(instant)}`,
    timeOrDate: (instant: string) => (daysAgo(instant) === 0 ? time(instant) : date(instant)),
    /** "Today", "Yesterday" or the date in full. */
    day(instant: string) {
      const days = daysAgo(instant);
      if (days !== 0 && days !== 1) return longDate(instant);
      const word = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(-days, 'day');
      return word.charAt(0).toUpperCase() + word.slice(1);
    },
  };
}

function daysAgo(instant: string): number {
  const midnight = (date: Date) => date.setHours(0, 0, 0, 0);
  return Math.round((midnight(new Date()) - midnight(new Date(instant))) / 86_400_000);
}

type Dates = ReturnType<typeof datesIn>;
const dates = Object.fromEntries(languages.map((language) => [language, datesIn(locales[language])]));

/** Writes instants in the user's language and the browser's time zone. */
export const useDates = (): Dates => dates[useLanguage()] as Dates;
