import type { SocialChannel } from '@balcao/contracts';
import { z } from 'zod';
import { connectionService, sealSecret, type Connection } from '../../channels/connections/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';

const text = z.string().default('');
const time = z.coerce.date().nullable().default(null);

/** What a connection stores for either channel. Its secrets are sealed. */
const storedAccount = z
  .object({
    accountId: text,
    sealedAccessToken: text,
    sealedAppSecret: text,
    keepsFiles: z.boolean().default(true),
    commentKeywords: z.array(z.string()).default([]),
    commentsStartFlows: z.boolean().default(true),
    commentReply: text,
    subscribedFields: z.array(z.string()).default([]),
    lastWebhookAt: time,
    refusedWebhookAt: time,
    /** The address of this install at which Meta delivers, and so can fetch files. */
    origin: text,
    /** Null is at once. */
    renewAt: time,
    tokenExpiresAt: time,
    hasRenewalFailed: z.boolean().default(false),
  })
  .prefault({});

export type SocialAccount = z.output<typeof storedAccount>;

export const socialAccountOf = ({ settings, channel }: Connection): SocialAccount =>
  storedAccount.parse(settings?.[channel]);

/** For a statement on `connections`. */
export const storedField = (name: keyof SocialAccount) => sql`(settings -> channel ->> ${name}::text)`;

/** Stores what was learnt from Meta, and leaves the rest as an admin may just have saved it. */
export const updateSocialAccount = (
  { id, companyId }: Pick<Connection, 'id' | 'companyId'>,
  changes: Partial<SocialAccount>,
): Promise<void> =>
  transaction(async () => {
    const merged = sql`((settings -> channel) || ${JSON.stringify(changes)}::jsonb)`;
    const changed = await query(sql`
      UPDATE connections SET settings = jsonb_set(settings, ARRAY[channel], ${merged})
      WHERE id = ${id} AND settings -> channel <> ${merged} RETURNING id`);
    if (changed.length > 0) await connectionService.announce(systemOf({ companyId }), id);
  });

/** The settings of a connection from another system, which may know only a part of the account. */
export const importedSocialAccount = (
  channel: SocialChannel,
  { accountId, accessToken, appSecret = '' }: { accountId: string; accessToken: string; appSecret?: string },
): Connection['settings'] => ({
  [channel]: {
    accountId,
    sealedAccessToken: sealSecret(accessToken),
    sealedAppSecret: sealSecret(appSecret),
  },
});
