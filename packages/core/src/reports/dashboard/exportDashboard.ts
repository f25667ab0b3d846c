import {
  figureNames,
  figures,
  figureUnits,
  weekdayName,
  type Dashboard,
  type DashboardQuery,
  type Language,
} from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import type { Cell, Sheet } from '../../infra/spreadsheets/index.ts';
import { readDashboard } from './readDashboard.ts';
import { select } from './selection.ts';
import { startsOverTime } from './traffic.ts';

const SUFFIXES = { count: '', seconds: ' (s)', minutes: ' (min)', share: ' (%)' };

const rounded = (value?: number | null, factor = 1): Cell =>
  typeof value === 'number' ? Math.round(value * factor * 100) / 100 : null;

/** The dashboard as tables, each headed by its name. */
export async function dashboardSheets(actor: UserActor, filters: DashboardQuery, language: Language) {
  const dashboard = await readDashboard(actor, filters, { everyAttendant: true });
  const starts = await startsOverTime(await select(actor, filters));
  const { period, previous, attendants, closingReasons, heatMap } = dashboard;
  const t = (key: keyof typeof figureNames) => figureNames[key][language];
  const sheet = (key: keyof typeof figureNames, headers: Cell[], rows: Cell[][]): Sheet => ({
    name: t(key),
    rows: [[t(key), ...headers], ...rows],
  });

  const sheets = [
    sheet(
      'summary',
      [period, previous.period].map(({ from, to }) => `${from} – ${to}`),
      summaryRows(dashboard, language),
    ),
    sheet(
      'attendants',
      [t('supportFinished'), t('avgSupportTime') + SUFFIXES.minutes, t('rating')],
      attendants.map((row) => [
        row.name || t('noAgent'),
        row.tickets,
        rounded(row.avgSupportTime),
        rounded(row.rating || null),
      ]),
    ),
    sheet(
      period.from === period.to ? 'perHour' : 'perDay',
      [t('supportStarted')],
      starts.map(({ data, horario, total }) => [data ?? horario ?? null, total]),
    ),
    sheet(
      'closingReasons',
      [t('supportFinished')],
      closingReasons.map(({ reason, total }) => [reason || t('noReason'), total]),
    ),
    sheet(
      'heatMap',
      Array.from({ length: 24 }, (_, hour) => `${hour}h`),
      heatMap.map((hours, row) => [weekdayName(row, language), ...hours]),
    ),
  ];
  return { period, sheets };
}

function summaryRows({ counters, previous }: Dashboard, language: Language): Cell[][] {
  const columns: Partial<Dashboard['counters']>[] = [counters, previous.counters];
  return figures.map((figure) => {
    const unit = figureUnits[figure];
    const values = columns.map((column) => rounded(column[figure], unit === 'share' ? 100 : 1));
    return [figureNames[figure][language] + SUFFIXES[unit], ...values];
  });
}
