import type { DashboardQuery } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { assertPlaceExists } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { allOf, anyOf, sql, type Sql } from '../../infra/database/index.ts';
import { dayOf, periodOf, type Period } from './period.ts';

/** What one reading of the dashboard is about. */
export interface Selection {
  actor: UserActor;
  filters: DashboardQuery;
  period: Period;
}

export async function select(actor: UserActor, filters: DashboardQuery): Promise<Selection> {
  await assertPlaceExists(actor, filters);
  return { actor, filters, period: periodOf(filters, (await readSettings(actor)).timeZone) };
}

/** A condition on `rounds` or `tickets`. `withQueues` adds the actor's queues to their own figures. */
export function selected({ actor, filters }: Selection, withQueues = actor.profile === 'supervisor'): Sql {
  const { queueId, userId, whatsappId } = filters;
  return allOf(
    sql`company_id = ${actor.companyId}`,
    actor.profile !== 'admin' &&
      anyOf(sql`user_id = ${actor.userId}`, withQueues && sql`queue_id = ANY(${actor.queueIds})`),
    queueId !== undefined && sql`queue_id = ${queueId}`,
    userId !== undefined && sql`user_id = ${userId}`,
    whatsappId !== undefined && sql`connection_id = ${whatsappId}`,
  );
}

function roundsBy(column: Sql, selection: Selection): Sql {
  const { period } = selection;
  return sql`rounds WHERE ${selected(selection)}
    AND ${column} >= ${period.first.toJSDate()} AND ${column} < ${dayOf(period, period.days).toJSDate()}`;
}

export const startedRounds = (selection: Selection): Sql => roundsBy(sql`started_at`, selection);
export const resolvedRounds = (selection: Selection): Sql => roundsBy(sql`closed_at`, selection);
