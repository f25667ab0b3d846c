import type { Language } from '@balcao/contracts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { describeAlert, type Details } from './describeAlert.ts';
import { alertKinds, type AlertKind } from './kinds.ts';
import { clearAlerts } from './raiseAlert.ts';

interface Stored {
  id: number;
  kind: AlertKind;
  subjectId: number;
  details: Details;
  raisedAt: Date;
}

const stored = ({ companyId }: Actor) =>
  sql`SELECT id, kind, subject_id, details, raised_at FROM alerts WHERE company_id = ${companyId}`;

export async function listAlerts(actor: UserActor, language: Language) {
  const alerts = await query<Stored>(
    sql`${stored(actor)} AND NOT is_cleared AND kind = ANY(${Object.keys(alertKinds)}) ORDER BY raised_at DESC, id`,
  );
  return alerts
    .filter(({ kind }) => actor.super || !alertKinds[kind].isForSupers)
    .map(({ details, ...alert }) => ({
      ...alert,
      ...describeAlert(alert.kind, details, language),
    }));
}

export async function dismissAlert(actor: Actor, id: number): Promise<void> {
  const [alert] = await query<Stored>(sql`${stored(actor)} AND id = ${id}`);
  if (!alert) throw new AppError('ERR_NO_ALERT_FOUND');
  if (!alertKinds[alert.kind].isWatched)
    await clearAlerts([alert.kind], { companyId: actor.companyId, subjectId: alert.subjectId });
}
