import { query, sql, type Sql } from '../../infra/database/index.ts';
import { dayOf } from './period.ts';
import { startedRounds, zoneOf, type Selection } from './selection.ts';

const hoursOfDay = Array.from({ length: 24 }, (_, hour) => hour);

/**
 * Counts the rounds that started, by their local time written in `pattern`. No quarter of an hour straddles
 * a local hour, so only the quarters need converting.
 */
async function startsBy(selection: Selection, pattern: Sql): Promise<(key: string) => number> {
  const rows = await query<{ key: string; total: number }>(sql`
    SELECT to_char(quarter AT TIME ZONE ${zoneOf(selection)}, ${pattern}) AS key, sum(total)::int AS total FROM (
      SELECT date_bin('15 minutes', started_at, '2000-01-01Z') AS quarter, count(*) AS total
      FROM ${startedRounds(selection)} GROUP BY 1
    ) AS quarters GROUP BY 1`);
  const totals = new Map(rows.map(({ key, total }) => [key, total]));
  return (key) => totals.get(key) ?? 0;
}

export async function heatMapOf(selection: Selection): Promise<number[][]> {
  const totalAt = await startsBy(selection, sql`'ID FMHH24'`);
  return Array.from({ length: 7 }, (_, row) => hoursOfDay.map((hour) => totalAt(`${row + 1} ${hour}`)));
}

export async function startsOverTime(
  selection: Selection,
): Promise<{ horario?: number; data?: string; total: number }[]> {
  const { period } = selection;
  if (period.days === 1) {
    const totalAt = await startsBy(selection, sql`'FMHH24'`);
    return hoursOfDay.map((horario) => ({ horario, total: totalAt(String(horario)) }));
  }
  const totalOn = await startsBy(selection, sql`'DD/MM/YYYY'`);
  const dates = Array.from({ length: period.days }, (_, index) =>
    dayOf(period, index).toFormat('dd/LL/yyyy'),
  );
  return dates.map((data) => ({ data, total: totalOn(data) }));
}
