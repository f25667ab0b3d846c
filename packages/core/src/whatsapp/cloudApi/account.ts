import { z } from 'zod';
import {
  openSecret,
  readLeasedConnection,
  sealSecret,
  type Connection,
} from '../../channels/connections/index.ts';
import type { Lease } from '../../channels/transport/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';

export type OfficialAccount = Record<'phoneNumberId' | 'businessAccountId' | 'apiKey' | 'appSecret', string>;

const text = z.string().default('');

/** What a connection stores for this channel. Its secrets are sealed, and in base64. */
const storedAccount = z
  .object({
    phoneNumberId: text,
    businessAccountId: text,
    sealedApiKey: text,
    sealedAppSecret: text,
    hasHeardMeta: z.boolean().default(false),
  })
  .prefault({});

export const storedAccountOf = (connection: Connection) => storedAccount.parse(connection.settings?.cloudApi);

/** For a statement on `connections`. */
export const storedId = (name: 'phoneNumberId' | 'businessAccountId'): Sql =>
  sql`(settings -> 'cloudApi' ->> ${name}::text)`;

export function officialAccountOf(connection: Connection): OfficialAccount {
  const { phoneNumberId, businessAccountId, sealedApiKey, sealedAppSecret } = storedAccountOf(connection);
  return {
    phoneNumberId,
    businessAccountId,
    apiKey: openSecret(sealedApiKey),
    appSecret: openSecret(sealedAppSecret),
  };
}

export const readOfficialAccount = (lease: Lease): Promise<OfficialAccount> =>
  readLeasedConnection(lease).then(officialAccountOf);

/** The settings of a connection from another system, which knew only a part of the account. */
export const importedAccount = (phoneNumberId: string, apiKey: string): Connection['settings'] => ({
  cloudApi: { phoneNumberId, sealedApiKey: sealSecret(apiKey) },
});
