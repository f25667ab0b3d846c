import { z } from 'zod';
import { BASIC_ABILITIES, secretField, type ChannelContract } from '../../channels/connections/index.ts';
import { MOST_BYTES_IN_A_MAIL } from '../../inbox/messageContent/index.ts';
import { emailAddress } from '../../infra/endpoint/index.ts';
import { mailProviderNames } from './providerNames.ts';

const line = z.string().trim().max(254);
const host = line.toLowerCase().regex(/^[a-z\d.:-]*$/);
const port = z.coerce.number<number | string>().int().min(1).max(65_535);

const settings = z.object({
  address: z.string(),
  provider: z.enum(mailProviderNames).describe('By default, the one that the address tells, or `other`.'),
  senderName: line.describe("The company's name by default."),
  user: line.describe('Only where it is not the address.'),
  imapHost: host.describe('The servers count only with `other`.'),
  imapPort: port,
  smtpHost: host,
  smtpPort: port,
  isUnencrypted: z.boolean().describe('Only for servers in `OUTBOUND_ALLOW_HOSTS`.'),
  checkedBy: host.describe("The name that heads the server's own `Authentication-Results`."),
  usesOAuth: z.boolean().describe('With `google`. `microsoft` always does.'),
  clientId: line,
  tenant: host.describe("Microsoft's, for an app of one organisation."),
});
export type MailboxSettings = z.output<typeof settings>;

/** A mailbox, read by IMAP and answered by SMTP. */
export const emailContract = {
  name: 'email' as const,
  abilities: {
    ...BASIC_ABILITIES,
    writesFirst: true,
    threads: true,
    files: [{ types: ['*'], maxBytes: MOST_BYTES_IN_A_MAIL }],
  },
  fields: {
    listed: {},
    shared: {},
    managed: {
      email: settings
        .extend({
          hasPassword: z.boolean(),
          hasClientSecret: z.boolean(),
          isSignedIn: z.boolean().describe('By OAuth.'),
        })
        .optional(),
    },
    draft: {
      email: settings
        .extend({
          address: emailAddress.or(z.literal('')),
          password: z.string().max(1024).describe('Never shown; an empty one keeps what is stored.'),
          clientSecret: secretField,
        })
        .partial()
        .optional(),
    },
  },
} satisfies ChannelContract;

/** The screen to which Google and Microsoft send an admin back. */
export const MAILBOX_RETURN_PATH = '/mailbox-sign-in';
