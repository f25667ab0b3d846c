import { isDeepStrictEqual } from 'node:util';
import { cloudApiContract } from '@balcao/contracts';
import { sealSecret, type ChannelDefinition, type Connection } from '../../channels/connections/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { officialAccountOf, storedAccountOf, storedId } from './account.ts';

export const cloudApiChannel: ChannelDefinition = {
  ...cloudApiContract,
  isChosenBy: ({ isOfficial }) => isOfficial === true,
  isComplete: (connection) => Object.values(officialAccountOf(connection)).every(Boolean),

  show(connection) {
    const { sealedApiKey, sealedAppSecret, ...shown } = storedAccountOf(connection);
    const isOfficial = connection.channel === 'cloudApi';
    return { ...shown, isOfficial, hasApiKey: sealedApiKey !== '', hasAppSecret: sealedAppSecret !== '' };
  },

  async configure(_actor, connection, changes) {
    const before = officialAccountOf(connection);
    const { phoneNumberId = before.phoneNumberId, businessAccountId = before.businessAccountId } = changes;
    // No answer shows a secret, so a form sends an empty one to keep it.
    const [apiKey, appSecret] = [changes.apiKey || before.apiKey, changes.appSecret || before.appSecret];
    if (connection.channel === 'cloudApi' && phoneNumberId) await assertNumberFree(connection, phoneNumberId);
    if (isDeepStrictEqual(before, { phoneNumberId, businessAccountId, apiKey, appSecret })) return undefined;

    const isSameWebhook = phoneNumberId === before.phoneNumberId && appSecret === before.appSecret;
    const cloudApi = {
      phoneNumberId,
      businessAccountId,
      sealedApiKey: sealSecret(apiKey),
      sealedAppSecret: sealSecret(appSecret),
      hasHeardMeta: isSameWebhook && storedAccountOf(connection).hasHeardMeta,
    };
    connection.settings = { ...connection.settings, cloudApi };
    return 'account';
  },
};

async function assertNumberFree({ id, companyId }: Connection, phoneNumberId: string): Promise<void> {
  const holders = await query(sql`
    SELECT FROM connections
    WHERE company_id = ${companyId} AND channel = 'cloudApi' AND id IS DISTINCT FROM ${id}
      AND ${storedId('phoneNumberId')} = ${phoneNumberId}`);
  if (holders.length > 0) throw new AppError('ERR_CLOUD_NUMBER_TAKEN', { field: 'phoneNumberId' });
}
