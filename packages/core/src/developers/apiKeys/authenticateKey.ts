import { permissionsOfPeople, permissionsOfReach, type Permission, type PlanFlag } from '@balcao/contracts';
import { flagsOf, PLAN_FLAGS } from '../../accounts/companies/index.ts';
import { hasCome, lapseOf, overdueError, TERM, type Term } from '../../accounts/dueDates/index.ts';
import { MEMBER_COLUMNS, memberOf, type MemberRow } from '../../accounts/roles/index.ts';
import type { KeyActor } from '../../infra/access/index.ts';
import { prepared, query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import type { ApiKey } from './ApiKey.ts';
import { apiKeyService } from './apiKeyService.ts';
import { digestOfKey } from './token.ts';

interface KeyRow
  extends
    MemberRow,
    Record<PlanFlag, boolean>,
    Term,
    Pick<
      ApiKey,
      'id' | 'name' | 'permissions' | 'callsPerMinute' | 'isReadOnly' | 'isHeld' | 'expiresAt' | 'lastUsedAt'
    > {
  planId: number;
  isMakerActive: boolean;
  isCompanyActive: boolean;
  campaignsEnabled: boolean;
}

/** Nothing is cached, so a revocation, or a change in the maker's rights, holds from the next call on every process. */
export async function authenticateKey(token: string): Promise<KeyActor> {
  const row = await readKey(digestOfKey(token));
  assertUsable(row);
  if (!row.lastUsedAt || row.lastUsedAt <= fromNow(-MINUTE)) await noteUse(row);

  const { id, name, callsPerMinute, isReadOnly } = row;
  const maker = memberOf(row);
  const isChosen = (permission?: Permission) =>
    permission === 'directory.read' || row.permissions.some((chosen) => chosen === permission);
  const open = maker.permissions.filter((permission) => !permissionsOfPeople.includes(permission));
  return {
    ...maker,
    permissions: open.filter(
      (permission) => isChosen(permission) || isChosen(permissionsOfReach[permission]),
    ),
    key: {
      id,
      name,
      callsPerMinute,
      isReadOnly,
      permissions: open.filter(isChosen),
      makerPermissions: maker.permissions,
    },
    sessionId: '',
    super: false,
    needsTwoStep: false,
    planId: row.planId,
    plan: { ...flagsOf(row), useCampaigns: row.useCampaigns || row.campaignsEnabled },
  };
}

async function readKey(tokenDigest: string): Promise<KeyRow> {
  const [row] = await query<KeyRow>(
    prepared(sql`
    SELECT ${MEMBER_COLUMNS}, ${PLAN_FLAGS}, plan_id, ${TERM}, users.active AS is_maker_active, companies.active AS is_company_active,
      api_keys.id, api_keys.name, api_keys.permissions, calls_per_minute, is_read_only, is_held, expires_at, last_used_at,
      EXISTS (SELECT FROM settings WHERE company_id = companies.id AND key = 'campaignsEnabled' AND value = 'true')
        AS campaigns_enabled
    FROM api_keys
    JOIN users ON users.id = maker_id
    JOIN companies ON companies.id = users.company_id
    JOIN plans ON plans.id = plan_id
    WHERE token_digest = ${tokenDigest} OR (former_token_digest = ${tokenDigest} AND former_token_until > ${now()})`),
  );
  if (!row) throw new AppError('ERR_INVALID_API_KEY');
  return row;
}

function assertUsable(row: KeyRow): void {
  if (hasCome(row.expiresAt ?? undefined)) throw new AppError('ERR_API_KEY_EXPIRED');
  if (row.isHeld) throw new AppError('ERR_API_KEY_HELD');
  if (!row.isMakerActive) throw new AppError('ERR_API_KEY_MAKER_DISABLED');
  if (!row.isCompanyActive) throw new AppError('ERR_COMPANY_SUSPENDED');
  const lapsedOn = lapseOf(row);
  if (lapsedOn) throw overdueError(lapsedOn);
  if (!row.useExternalApi) throw new AppError('ERR_PLAN_LACKS_FEATURE');
}

/** Of many calls at once, one writes and none waits. */
async function noteUse({ id, companyId }: KeyRow): Promise<void> {
  await transaction(async () => {
    const noted = await query(sql`
    UPDATE api_keys SET last_used_at = ${now()} WHERE id = (SELECT id FROM api_keys WHERE id = ${id} FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id`);
    if (noted.length > 0) await apiKeyService.announce({ companyId }, id);
  });
}
