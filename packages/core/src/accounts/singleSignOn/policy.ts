import type { SignInPolicy, SignInPolicyChanges, SignInRequirement } from '@balcao/contracts';
import { z } from 'zod';
import { systemOf, type UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import { seal } from '../../infra/secrets/index.ts';
import { recordAuditEntry } from '../audit/index.ts';
import { withCompanyLock } from '../companies/index.ts';
import { User } from '../users/index.ts';
import { discover, type Provider } from './provider.ts';

type Policy = Provider & { requirement: SignInRequirement };

export async function readPolicy(companyId: number | null): Promise<Policy> {
  const [stored] = await query<Policy>(
    sql`SELECT requirement, issuer, client_id, sealed_secret FROM sign_in_policies WHERE company_id = ${companyId}`,
  );
  return stored ?? { requirement: 'none', issuer: '', clientId: '', sealedSecret: null };
}

const isLinked = async ({ userId }: UserActor) =>
  (await query(sql`SELECT FROM provider_accounts WHERE user_id = ${userId}`)).length > 0;

export async function showSignInPolicy(actor: UserActor): Promise<Omit<SignInPolicy, 'redirectUri'>> {
  const { sealedSecret, ...policy } = await readPolicy(actor.companyId);
  return { ...policy, hasSecret: sealedSecret !== null, isCallerLinked: await isLinked(actor) };
}

const credentials = z.object({ clientId: z.string().min(1), clientSecret: z.string().min(1) });

export async function changeSignInPolicy(
  actor: UserActor,
  { clientSecret, ...changes }: SignInPolicyChanges,
): Promise<void> {
  const { companyId } = actor;
  const before = await readPolicy(companyId);
  const policy = { ...before, ...changes, ...(clientSecret && { sealedSecret: seal(clientSecret) }) };
  if (!policy.issuer) Object.assign(policy, { clientId: '', sealedSecret: null });
  const isAnother = policy.issuer !== before.issuer || policy.clientId !== before.clientId;
  if (isAnother && policy.issuer) {
    // The stored secret must never be sent to an address that its owner did not give it for.
    parseInput(credentials, { clientId: policy.clientId, clientSecret });
    await assertMayVouchForAll(actor);
    await discover(policy);
  }
  await withCompanyLock(actor, async () => {
    // Some providers name a person differently to each client.
    if (isAnother) await query(sql`DELETE FROM provider_accounts WHERE company_id = ${companyId}`);
    const isNewlyRequired =
      policy.requirement === 'singleSignOn' && (isAnother || before.requirement !== 'singleSignOn');
    if (isNewlyRequired && !(await isLinked(actor)))
      throw new AppError('ERR_SINGLE_SIGN_ON_UNTRIED', { field: 'requirement' });
    await query(sql`
      INSERT INTO sign_in_policies VALUES (${companyId}, ${policy.requirement}, ${policy.issuer}, ${policy.clientId}, ${policy.sealedSecret})
      ON CONFLICT (company_id) DO UPDATE SET requirement = excluded.requirement, issuer = excluded.issuer,
        client_id = excluded.client_id, sealed_secret = excluded.sealed_secret`);
    signal('accessChanged', { companyId });
  });
}

/** An admin who chose the provider of a super's company could sign in as that super. */
async function assertMayVouchForAll(actor: UserActor): Promise<void> {
  if (!actor.super && (await User.count({ where: { companyId: actor.companyId, super: true } })) > 0)
    throw new AppError('ERR_BEYOND_OWN_RIGHTS');
}

/** For whoever runs the server, when a company's provider has locked it out. False for an unknown address. */
export const allowPasswordsByCommand = (email: string): Promise<boolean> =>
  transaction(async () => {
    const user = await User.findOne({ where: { email: email.trim().toLowerCase() } });
    if (!user) return false;
    await query(
      sql`UPDATE sign_in_policies SET requirement = 'none' WHERE company_id = ${user.companyId} AND requirement = 'singleSignOn'`,
    );
    await recordAuditEntry(systemOf(user), { kind: 'change', action: 'command.allowPasswords' });
    return true;
  });
