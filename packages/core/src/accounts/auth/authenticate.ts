import { can, type PlanFlag } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { prepared, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { flagsOf, PLAN_FLAGS } from '../companies/index.ts';
import { endOf, lapseOf, overdueError, TERM, type Term } from '../dueDates/index.ts';
import { sessionIdOf } from './accessToken.ts';

interface SessionRow
  extends Omit<UserActor, 'plan' | 'sessionId' | 'grants'>, Record<PlanFlag, boolean>, Term {
  replaced: boolean;
  isUserActive: boolean;
  isCompanyActive: boolean;
  campaignsEnabled: boolean;
  agentsManageConnections: boolean;
}

export const authenticate = async (accessToken: string): Promise<UserActor> =>
  actorOfSession(sessionIdOf(accessToken));

export async function actorOfSession(sessionId: string): Promise<UserActor> {
  const [row] = await query<SessionRow>(
    prepared(sql`
    SELECT ${PLAN_FLAGS}, plan_id, user_id, users.company_id, profile, super, all_ticket, replaced,
      users.active AS is_user_active, companies.active AS is_company_active, ${TERM},
      EXISTS (SELECT FROM settings WHERE company_id = companies.id AND key = 'campaignsEnabled' AND value = 'true')
        AS campaigns_enabled,
      EXISTS (SELECT FROM settings WHERE company_id = companies.id AND key = 'agentsManageConnections' AND value = 'enabled')
        AS agents_manage_connections,
      to_json(ARRAY(SELECT queue_id FROM user_queues WHERE user_id = users.id)) AS queue_ids
    FROM sessions
    JOIN users ON users.id = user_id
    JOIN companies ON companies.id = users.company_id
    JOIN plans ON plans.id = plan_id
    WHERE sessions.id = ${sessionId} AND expires_at > ${now()}`),
  );
  if (!row) throw new AppError('ERR_NOT_SIGNED_IN');
  if (row.replaced) throw new AppError('ERR_SESSION_REPLACED');
  if (!row.isUserActive) throw new AppError('ERR_USER_DISABLED');
  if (!row.isCompanyActive) throw new AppError('ERR_COMPANY_SUSPENDED');
  const { companyId, userId, planId, profile, queueIds, allTicket } = row;
  const plan = { ...flagsOf(row), useCampaigns: row.useCampaigns || row.campaignsEnabled };
  return {
    companyId,
    userId,
    sessionId,
    profile,
    queueIds,
    allTicket,
    super: row.super,
    grants: row.agentsManageConnections ? ['connections:manage'] : [],
    planId,
    plan,
    ...standingOf(row),
  };
}

/** Past the due date only an admin stays signed in, to pay. A super is never locked out: nobody could let them in. */
function standingOf(row: SessionRow): Pick<UserActor, 'locksAt' | 'lapsedOn'> {
  if (row.super) return {};
  const lapsedOn = lapseOf(row);
  if (lapsedOn && !can(row, 'billing:pay')) throw overdueError(lapsedOn, 401);
  return lapsedOn ? { lapsedOn } : { locksAt: endOf(row) };
}
