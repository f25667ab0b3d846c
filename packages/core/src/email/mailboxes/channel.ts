import { isDeepStrictEqual } from 'node:util';
import { emailContract, providerOfAddress, signsInWithOAuth, type ConnectionDraft } from '@balcao/contracts';
import {
  openSecret,
  sealSecret,
  type ChannelDefinition,
  type Connection,
} from '../../channels/connections/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { storedMailboxOf, type StoredMailbox } from './settings.ts';

export const emailChannel: ChannelDefinition = {
  ...emailContract,
  accountOf: ({ email }) => (email ? { channel: 'email', scope: '', id: email.toLowerCase() } : undefined),

  show(connection) {
    const { sealedPassword, sealedClientSecret, sealedRefreshToken, ...shown } = storedMailboxOf(connection);
    const [hasPassword, hasClientSecret] = [sealedPassword !== '', sealedClientSecret !== ''];
    return { email: { ...shown, hasPassword, hasClientSecret, isSignedIn: sealedRefreshToken !== '' } };
  },

  async configure(_actor, connection, { email: changes }) {
    if (!changes && !connection.isNewRecord) return undefined;
    const before = storedMailboxOf(connection);
    const after = changed(before, changes ?? {});
    if (!after.address) throw new AppError('ERR_MAILBOX_ADDRESS', { field: 'email.address' });
    for (const server of ['imapHost', 'smtpHost'] as const)
      if (after.provider === 'other' && !after[server])
        throw new AppError('ERR_MAILBOX_SERVER', { field: `email.${server}` });
    if (isDeepStrictEqual(before, after)) return undefined;

    await assertAddressFree(connection, after.address);
    connection.set({ settings: { email: after }, accountName: after.address });
    return 'account';
  },
};

function changed(before: StoredMailbox, changes: NonNullable<ConnectionDraft['email']>): StoredMailbox {
  const { password, clientSecret, ...plain } = changes;
  const after = { ...before, ...plain };
  if (!before.address && !plain.provider && !plain.imapHost)
    after.provider = providerOfAddress(after.address) ?? 'other';
  const isSame = (...names: (keyof StoredMailbox)[]) => names.every((name) => before[name] === after[name]);
  const sealed = (given: string | undefined, former: string) =>
    !given || given === openSecret(former) ? former : sealSecret(given);

  const usesOAuth = signsInWithOAuth(after);
  // Or whoever may edit the connection could have its password sent to a server of their own.
  const isSameLogin = isSame('provider', 'imapHost', 'smtpHost', 'imapPort', 'smtpPort', 'user', 'address');
  if (before.sealedPassword && !password && !usesOAuth && !isSameLogin)
    throw new AppError('ERR_MAILBOX_PASSWORD_AGAIN', { field: 'email.password' });
  return {
    ...after,
    sealedPassword: usesOAuth ? '' : sealed(password, before.sealedPassword),
    sealedClientSecret: usesOAuth ? sealed(clientSecret, before.sealedClientSecret) : '',
    sealedRefreshToken:
      usesOAuth && isSame('provider', 'address', 'clientId') ? before.sealedRefreshToken : '',
  };
}

/** Each mail would otherwise open two tickets. */
async function assertAddressFree({ id, companyId }: Connection, address: string): Promise<void> {
  const holders = await query(sql`
    SELECT FROM connections
    WHERE company_id = ${companyId} AND id IS DISTINCT FROM ${id} AND settings #>> '{email,address}' = ${address}`);
  if (holders.length > 0) throw new AppError('ERR_CHANNEL_ACCOUNT_TAKEN', { field: 'email.address' });
}
