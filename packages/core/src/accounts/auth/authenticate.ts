import { can, type PlanFlag, type SignInRequirement } from '@balcao/contracts';
import type { Member, UserActor } from '../../infra/access/index.ts';
import { prepared, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { flagsOf, PLAN_FLAGS } from '../companies/index.ts';
import { endOf, lapseOf, overdueError, TERM, type Term } from '../dueDates/index.ts';
import { MEMBER_COLUMNS, memberOf, type MemberRow } from '../roles/index.ts';
import { sessionIdOf } from './accessToken.ts';

interface SessionRow extends MemberRow, Record<PlanFlag, boolean>, Term {
  planId: number;
  replaced: boolean;
  isUserActive: boolean;
  isCompanyActive: boolean;
  campaignsEnabled: boolean;
  byProvider: boolean;
  hasTwoStep: boolean;
  requirement: SignInRequirement | null;
  handle: string;
}

export const authenticate = async (accessToken: string): Promise<UserActor> =>
  actorOfSession(sessionIdOf(accessToken));

export async function actorOfSession(sessionId: string): Promise<UserActor> {
  const [row] = await query<SessionRow>(
    prepared(sql`
    SELECT ${MEMBER_COLUMNS}, ${PLAN_FLAGS}, plan_id, replaced, by_provider, has_two_step, handle,
      users.active AS is_user_active, companies.active AS is_company_active, ${TERM},
      EXISTS (SELECT FROM settings WHERE company_id = companies.id AND key = 'campaignsEnabled' AND value = 'true')
        AS campaigns_enabled,
      (SELECT requirement FROM sign_in_policies WHERE company_id = companies.id)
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

  const member = memberOf(row);
  // An admin with a second step keeps their password, so that a provider that is down locks nobody out for good.
  const mayUsePassword =
    row.requirement !== 'singleSignOn' || (row.hasTwoStep && can(member, 'security.manage'));
  if (!row.byProvider && !mayUsePassword)
    throw new AppError('ERR_SINGLE_SIGN_ON_REQUIRED', { details: { company: row.handle } });

  return {
    ...member,
    sessionId,
    super: row.super,
    needsTwoStep: row.requirement === 'twoStep' && !row.hasTwoStep && !row.byProvider,
    planId: row.planId,
    plan: { ...flagsOf(row), useCampaigns: row.useCampaigns || row.campaignsEnabled },
    ...standingOf(row, member),
  };
}

/** Past the due date only an admin stays signed in, to pay. A super is never locked out: nobody could let them in. */
function standingOf(row: SessionRow, member: Member): Pick<UserActor, 'locksAt' | 'lapsedOn'> {
  if (row.super) return {};
  const lapsedOn = lapseOf(row);
  if (lapsedOn && !can(member, 'billing.pay')) throw overdueError(lapsedOn, 401);
  return lapsedOn ? { lapsedOn } : { locksAt: endOf(row) };
}
