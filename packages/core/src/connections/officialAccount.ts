import type { ConnectionDraft } from '@balcao/contracts';
import { Op } from 'sequelize';
import { resetLease, underLease, type Lease } from '../channels/index.ts';
import { query, sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { seal, unseal } from '../secrets/index.ts';
import { Connection } from './Connection.ts';

export type OfficialAccount = Record<'phoneNumberId' | 'businessAccountId' | 'apiKey' | 'appSecret', string>;

type Changes = Pick<ConnectionDraft, 'isOfficial' | keyof OfficialAccount>;

const opened = (sealed: Buffer | null) => (sealed ? unseal(sealed).toString() : '');

export const officialAccountOf = (connection: Connection): OfficialAccount => ({
  phoneNumberId: connection.phoneNumberId ?? '',
  businessAccountId: connection.businessAccountId ?? '',
  apiKey: opened(connection.sealedApiKey),
  appSecret: opened(connection.sealedAppSecret),
});

/** How a connection begins, or begins again. */
export const startingStateOf = (connection: Connection) =>
  connection.channel === 'cloudApi' && !Object.values(officialAccountOf(connection)).every(Boolean)
    ? ({ status: 'DISCONNECTED', downReason: 'incomplete' } as const)
    : ({ status: 'OPENING', downReason: null } as const);

/** Sets the channel and its credentials. True when the connection must start afresh for them. */
export async function setAccount(connection: Connection, changes: Changes): Promise<boolean> {
  const before = officialAccountOf(connection);
  const wasOfficial = connection.channel === 'cloudApi';
  const { isOfficial = wasOfficial, apiKey, appSecret } = changes;
  const { phoneNumberId = before.phoneNumberId, businessAccountId = before.businessAccountId } = changes;
  connection.set({ channel: isOfficial ? 'cloudApi' : 'baileys', phoneNumberId, businessAccountId });
  // No answer shows a secret, so a form sends an empty one to keep it.
  if (apiKey) connection.sealedApiKey = seal(apiKey);
  if (appSecret) connection.sealedAppSecret = seal(appSecret);
  if (isOfficial && phoneNumberId) await assertNumberFree(connection);

  const after = officialAccountOf(connection);
  const isChanged = (name: keyof OfficialAccount) => after[name] !== before[name];
  if (isChanged('phoneNumberId') || isChanged('appSecret')) connection.hasHeardMeta = false;
  if (isOfficial !== wasOfficial) connection.dailyLimit = null;
  return (
    isOfficial !== wasOfficial ||
    (isOfficial && (Object.keys(after) as (keyof OfficialAccount)[]).some(isChanged))
  );
}

async function assertNumberFree({ id, companyId, channel, phoneNumberId }: Connection): Promise<void> {
  if (await Connection.count({ where: { companyId, channel, phoneNumberId, id: { [Op.not]: id ?? null } } }))
    throw new AppError('ERR_CLOUD_NUMBER_TAKEN', { field: 'phoneNumberId' });
}

/** Unlinks the former channel. What it had begun to send, the next cannot repeat under the same id. */
export async function leaveFormerChannel({ id }: Connection): Promise<void> {
  await resetLease(id, { dropKeys: true });
  await query(sql`
    UPDATE outbox SET is_in_doubt = true FROM messages
    WHERE outbox.connection_id = ${id} AND amendment IS NULL AND messages.id = message_id AND messages.channel_id IS NOT NULL`);
}

export const readOfficialAccount = (lease: Lease): Promise<OfficialAccount> =>
  underLease(lease, async () =>
    officialAccountOf(await Connection.findByPk(lease.connectionId, { rejectOnEmpty: true })),
  );
