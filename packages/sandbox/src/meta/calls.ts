// What the sandbox can be asked to do as a customer, or as an admin in Meta's console.

import { z } from 'zod';
import { customerMessage } from '../channels/index.ts';

const channel = z.enum(['instagram', 'messenger']);
const loopback = z.url({ protocol: /^http$/, hostname: /^(localhost|127\.0\.0\.1)$/ });

/** Without `to`, the demo's account. */
const chat = z.object({ channel, from: z.coerce.string().min(1), to: z.coerce.string().optional() });
const aboutMessage = chat.extend({ id: z.string() });

const faults = z.object({
  /** `[code, subcode]`, for each send or for every call. */
  sendError: z.array(z.int()).optional(),
  accountError: z.array(z.int()).optional(),
  /** A message is delivered, and the answer to its send is cut, or waits until the faults change. */
  answer: z.enum(['lost', 'held']).optional(),
  holdWebhooks: z.boolean().optional(),
  /** What the app has not been granted. */
  lacks: z.array(z.enum(['messages', 'comments', 'humanAgent', 'profiles', 'renewal'])).optional(),
});
export type Faults = z.output<typeof faults>;

export const calls = {
  send: customerMessage
    .extend({
      channel,
      sentAt: z.iso.datetime().optional(),
      quotes: z.string().optional(),
      /** The title of a quick reply under the company's last message. */
      presses: z.string().optional(),
      story: z.enum(['mention', 'reply']).optional(),
      ad: z.object({ id: z.string().default('1'), title: z.string() }).optional(),
    })
    .refine(
      ({ text, media, presses, story }) => text || media || presses || story,
      'Expected a text or a file',
    ),
  comment: chat.extend({ text: z.string(), name: z.string().optional(), id: z.string().optional() }),
  /** The company writes to `from` in its own app. */
  type: chat.extend({ text: z.string() }),
  react: aboutMessage.extend({ emoji: z.string() }),
  edit: aboutMessage.extend({ text: z.string() }),
  unsend: aboutMessage,
  read: aboutMessage,
  account: z.object({ channel, name: z.string().optional() }),
  webhook: z.object({ accountId: z.string(), url: loopback, verifyToken: z.string() }),
  faults: faults.extend({ accountId: z.string() }),
};

export type Call<Name extends keyof typeof calls> = z.output<(typeof calls)[Name]>;
