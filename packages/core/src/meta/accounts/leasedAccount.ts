// A connection's account, for the adapter that runs it.

import { openSecret, readLeasedConnection } from '../../channels/connections/index.ts';
import { underLease, type Lease } from '../../channels/transport/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { socialAccountOf, storedField, updateSocialAccount, type SocialAccount } from './account.ts';

export async function readSocialAccount(lease: Lease) {
  const { sealedAccessToken, sealedAppSecret, origin } = socialAccountOf(await readLeasedConnection(lease));
  return { accessToken: openSecret(sealedAccessToken), appSecret: openSecret(sealedAppSecret), origin };
}

export const storeSocialAccount = (lease: Lease, changes: Partial<SocialAccount>): Promise<void> =>
  underLease(lease, () =>
    updateSocialAccount({ id: lease.connectionId, companyId: lease.companyId }, changes),
  );

/** Gives the connection the account that its token is of, or says why it cannot have it. */
export const claimSocialAccount = (
  lease: Lease,
  accountId: string,
): Promise<'otherAccount' | 'replaced' | undefined> =>
  underLease(lease, async () => {
    const { companyId, connectionId, channel } = lease;
    await query(sql`SELECT pg_advisory_xact_lock(hashtext(${`${channel} ${companyId} ${accountId}`}))`);
    const { servesAnother, isTaken } = await queryOne<Record<'servesAnother' | 'isTaken', boolean>>(sql`
      SELECT ${storedField('accountId')} NOT IN ('', ${accountId})
          AND EXISTS (SELECT FROM tickets WHERE company_id = ${companyId} AND connection_id = ${connectionId}) AS serves_another,
        EXISTS (
          SELECT FROM connections WHERE company_id = ${companyId} AND channel = ${channel} AND id <> ${connectionId}
            AND ${storedField('accountId')} = ${accountId}) AS is_taken
      FROM connections WHERE id = ${connectionId}`);
    // Its customers' ids mean nothing to another account.
    if (servesAnother) return 'otherAccount';
    if (isTaken) return 'replaced';
    await updateSocialAccount({ id: connectionId, companyId }, { accountId });
    return undefined;
  });

/** By a connection of any company. */
export async function isSocialAccountInUse({ channel }: Lease, accountId: string): Promise<boolean> {
  const holders = await query(
    sql`SELECT FROM connections WHERE channel = ${channel} AND ${storedField('accountId')} = ${accountId} LIMIT 1`,
  );
  return holders.length > 0;
}
