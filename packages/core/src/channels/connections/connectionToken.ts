import type { PlanFlag } from '@balcao/contracts';
import { Op } from 'sequelize';
import { flagsOf, PLAN_FLAGS } from '../../accounts/companies/index.ts';
import { lapseOf, overdueError, TERM, type Term } from '../../accounts/dueDates/index.ts';
import type { ConnectionActor } from '../../infra/access/index.ts';
import { prepared, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { digest, seal, unseal } from '../../infra/secrets/index.ts';
import { Connection } from './Connection.ts';

export const digestOfToken = (token: string): string => digest('connection token', token);

export const tokenOf = ({ sealedToken }: Connection): string =>
  sealedToken ? unseal(sealedToken).toString() : '';

export async function setToken(connection: Connection, token: string): Promise<void> {
  const tokenDigest = token ? digestOfToken(token) : null;
  if (tokenDigest === connection.tokenDigest) return;
  const holders = {
    id: { [Op.not]: connection.id ?? null },
    [Op.or]: { tokenDigest, formerTokenDigest: tokenDigest },
  };
  if (tokenDigest && (await Connection.count({ where: holders })) > 0) {
    throw new AppError('ERR_DUPLICATED_TOKEN', { field: 'token' });
  }
  connection.set({
    tokenDigest,
    sealedToken: token ? seal(token) : null,
    formerTokenDigest: null,
    formerTokenUntil: null,
  });
}

export async function authenticateConnection(token: string): Promise<ConnectionActor> {
  const [row] = await query<
    { connectionId: number; companyId: number; active: boolean } & Record<PlanFlag, boolean> & Term
  >(
    prepared(sql`
    SELECT ${PLAN_FLAGS}, connections.id AS connection_id, company_id, active, ${TERM}
    FROM connections JOIN companies ON companies.id = company_id JOIN plans ON plans.id = plan_id
    WHERE token_digest = ${digestOfToken(token)} OR (former_token_digest = ${digestOfToken(token)} AND former_token_until > ${now()})`),
  );
  if (!row) throw new AppError('ERR_INVALID_TOKEN');
  if (!row.active) throw new AppError('ERR_COMPANY_SUSPENDED');
  const lapsedOn = lapseOf(row);
  if (lapsedOn) throw overdueError(lapsedOn);
  return { companyId: row.companyId, connectionId: row.connectionId, plan: flagsOf(row) };
}
