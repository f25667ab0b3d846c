import { defaultSettings, writeDay } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** Until when a company has paid. The due date itself is still paid for. */
export interface Term {
  dueDate: string | null;
  timeZone: string;
}

/** For a query on `companies`. */
export const TIME_ZONE = sql`
  coalesce((SELECT value FROM settings WHERE company_id = companies.id AND key = 'timeZone'), ${defaultSettings.timeZone})
  AS time_zone`;

export const TERM = sql`companies.due_date::text, ${TIME_ZONE}`;

/** The midnight at which the company is locked. */
export const endOf = ({ dueDate, timeZone: zone }: Term): Date | undefined =>
  dueDate ? DateTime.fromISO(dueDate, { zone }).plus({ days: 1 }).startOf('day').toJSDate() : undefined;

export const hasCome = (instant: Date | undefined): boolean => instant !== undefined && instant <= now();

export const overdueError = (dueDate: string, status?: number) =>
  new AppError('ERR_COMPANY_OVERDUE', { values: { date: writeDay(dueDate) }, status });

/** The due date, if it has passed. */
export const lapseOf = (term: Term): string | undefined =>
  term.dueDate && hasCome(endOf(term)) ? term.dueDate : undefined;
