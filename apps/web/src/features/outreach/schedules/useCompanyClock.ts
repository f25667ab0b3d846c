import { settingsFrom } from '@balcao/contracts';
import { useLanguage, useUser } from '../../../client/index.ts';

/** Schedules are shown and typed in the company's time zone, wherever the browser is. */
export function useCompanyClock() {
  const { timeZone } = settingsFrom(useUser().company.settings);
  const language = useLanguage();
  const written = (instant: string | number) => new Date(instant).toLocaleString('sv-SE', { timeZone });
  const shown = (instant: string, zone: string) =>
    new Date(instant).toLocaleString(language === 'en' ? 'en-GB' : language, {
      timeZone: zone,
      dateStyle: 'short',
      timeStyle: 'short',
    });
  const offset = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'shortOffset' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value;
  return {
    timeZone,
    zoneName: `${timeZone.replace(/.*\//, '').replaceAll('_', ' ').replace('Sao ', 'São ')}, ${offset}`,
    /** As a `datetime-local` field holds it. Such texts sort by time. */
    fieldValue: (instant: string | number) => written(instant).slice(0, 16).replace(' ', 'T'),
    time: (instant: string) => written(instant).slice(11, 16),
    dateTime: (instant: string) => shown(instant, timeZone),
    dateTimeOfField: (value: string) => shown(`${value}Z`, 'UTC'),
  };
}
