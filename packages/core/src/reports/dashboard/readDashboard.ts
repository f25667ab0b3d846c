import type { Dashboard, DashboardQuery } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { attendantsOf, closingReasonsOf, periodFigures, presentFigures } from './figures.ts';
import { datesOf, periodBefore } from './period.ts';
import { select } from './selection.ts';
import { heatMapOf } from './traffic.ts';

export async function readDashboard(
  actor: UserActor,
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
    previous: { period: datesOf(before), counters: previous },
    attendants,
    closingReasons,
    heatMap,
  };
}
