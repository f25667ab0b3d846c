import type { PlanFlag } from '@balcao/contracts';
import { Op } from 'sequelize';
import type { ConnectionActor } from '../access/index.ts';
import { flagsOf, PLAN_FLAGS } from '../companies/index.ts';
import { frequent, query, sql } from '../database/index.ts';
import { lapseOf, overdueError, TERM, type Term } from '../dueDates/index.ts';
import { AppError } from '../errors/index.ts';
import { now } from '../runtime/index.ts';
import { digest, seal, unseal } from '../secrets/index.ts';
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
    frequent(sql`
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
