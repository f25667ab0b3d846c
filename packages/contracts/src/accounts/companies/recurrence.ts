import type { Translated } from '../../infra/language/index.ts';

/** How many months one payment buys. */
export const recurrenceMonths = { MENSAL: 1, BIMESTRAL: 2, TRIMESTRAL: 3, SEMESTRAL: 6, ANUAL: 12 } as const;
export type Recurrence = keyof typeof recurrenceMonths;
export const recurrences = Object.keys(recurrenceMonths) as [Recurrence, ...Recurrence[]];

/**
 * The due date one recurrence later. In a month too short for `dueDay` it is the last day, so 31 January leads
 * to 28 February and then, given the 31 again, to 31 March.
 */
export const nextDueDate = (dueDate: string, recurrence: Recurrence, dueDay?: number | null): string =>
  addMonths(dueDate, recurrenceMonths[recurrence], dueDay);

export const previousDueDate = (dueDate: string, recurrence: Recurrence, dueDay?: number | null): string =>
  addMonths(dueDate, -recurrenceMonths[recurrence], dueDay);

function addMonths(dueDate: string, months: number, dueDay?: number | null): string {
  const [year = 0, month = 0, day = 0] = dueDate.split('-').map(Number);
  const next = new Date(Date.UTC(year, month + months, 0));
  next.setUTCDate(Math.min(dueDay ?? day, next.getUTCDate()));
  return next.toISOString().slice(0, 10);
}

/** Negative when `to` comes first. */
export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / 86_400_000;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** The day on that zone's calendar, as `2026-01-31`. */
export const todayIn = (timeZone: string, instant: Date): string =>
  instant.toLocaleDateString('sv-SE', { timeZone });

export const recurrenceNames: Record<Recurrence, Translated> = {
  MENSAL: { pt: 'Mensal', en: 'Monthly', es: 'Mensual' },
  BIMESTRAL: { pt: 'Bimestral', en: 'Every two months', es: 'Bimestral' },
  TRIMESTRAL: { pt: 'Trimestral', en: 'Quarterly', es: 'Trimestral' },
  SEMESTRAL: { pt: 'Semestral', en: 'Half-yearly', es: 'Semestral' },
  ANUAL: { pt: 'Anual', en: 'Yearly', es: 'Anual' },
};
