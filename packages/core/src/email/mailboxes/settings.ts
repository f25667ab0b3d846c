import { mailProviderNames, type MailboxSettings } from '@balcao/contracts';
import { z } from 'zod';
import type { Connection } from '../../channels/connections/index.ts';

const text = z.string().default('');
const flag = z.boolean().default(false);

/** What a connection stores for this channel. An import may give only a part. */
const stored = z
  .object({
    address: text,
    provider: z.enum(mailProviderNames).default('other'),
    senderName: text,
    user: text,
    imapHost: text,
    imapPort: z.int().default(993),
    smtpHost: text,
    smtpPort: z.int().default(465),
    isUnencrypted: flag,
    checkedBy: text,
    usesOAuth: flag,
    clientId: text,
    tenant: text,
    sealedPassword: text,
    sealedClientSecret: text,
    sealedRefreshToken: text,
  })
  .prefault({}) satisfies z.ZodType<MailboxSettings>;

export type StoredMailbox = z.output<typeof stored>;

export const storedMailboxOf = (connection: Connection): StoredMailbox =>
  stored.parse(connection.settings?.email);
