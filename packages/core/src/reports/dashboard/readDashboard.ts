import type { Dashboard, DashboardQuery, Grouping } from '@balcao/contracts';
import type { Member } from '../../infra/access/index.ts';
import { attendantsOf, breakdownOf, closingReasonsOf, periodFigures, presentFigures } from './figures.ts';
import { datesOf, periodBefore } from './period.ts';
import { select } from './selection.ts';
import { heatMapOf } from './traffic.ts';

export async function readDashboard(
  actor: Member,
  filters: DashboardQuery,
  { everyAttendant = false } = {},
): Promise<Dashboard> {
  const selection = await select(actor, filters);
  const before = periodBefore(selection.period);
  const [current, previous, present, attendants, closingReasons, heatMap] = await Promise.all([
    periodFigures(selection),
    periodFigures({ ...selection, period: before }),
    presentFigures(selection),
    attendantsOf(selection, everyAttendant ? null : undefined),
    closingReasonsOf(selection),
    heatMapOf(selection),
  ]);
  return {
    period: datesOf(selection.period),
    counters: { ...current, ...present },
    counts: { ...current.counts, ...present },
    previous: { period: datesOf(before), counters: previous },
    attendants,
    closingReasons,
    heatMap,
  };
}

export const readBreakdown = async (actor: Member, { by, ...filters }: DashboardQuery & { by: Grouping }) =>
  breakdownOf(await select(actor, filters), by);
