import { z } from 'zod';
import { CallError } from './CallError.ts';
import { bytes, content, messageId as id } from './content.ts';
import { template } from './meta/templates.ts';
import { isOnWhatsApp } from './phones/isOnWhatsApp.ts';

const number = z.string().regex(/^[1-9]\d{7,14}$/, 'Expected 8 to 15 digits, country code first');
const account = number.refine(isOnWhatsApp, 'Numbers that end in 0000 are not on WhatsApp');
const errorCode = z.union([z.int(), z.string()]).transform(Number).pipe(z.int().min(400).max(599));
const metaCode = z.int().min(1).nullish();
const webVersion = z.string().regex(/^2\.3000\.\d{1,10}$/, 'Expected a version such as 2.3000.1050000000');
const localAddress = z.url({
  protocol: /^https?$/,
  hostname: /^(localhost|127\.0\.0\.1)$/,
  error: 'Expected an address on localhost',
});

const parties = z.object({ from: account, to: account });
const aboutMessage = parties.extend({ id });
const addressing = z.enum(['both', 'lid', 'phone']);
const amendment = aboutMessage.extend({ addressing: addressing.optional(), author: account.optional() });

const written = content
  .extend({
    from: account,
    to: account,
    id: id.optional(),
    sentAt: z.iso.datetime({ offset: true }).optional(),
    addressing: addressing.default('both'),
  })
  .refine(({ from, to }) => from !== to, { path: ['to'], error: 'Expected another number than `from`' });

/** The input of each call, over HTTP and in process alike. */
export const calls = {
  byNumber: z.object({ number }),
  pair: z
    .object({ qr: z.string().trim().min(1).optional(), code: z.string().optional(), number: account })
    .refine(({ qr, code }) => (qr === undefined) !== (code === undefined), {
      path: ['qr'],
      error: 'Expected either `qr` or `code`',
    }),
  version: z.object({ minimum: webVersion, announced: webVersion.nullish() }),
  history: z.object({
    number: account,
    chats: z.array(
      z.object({
        with: z.union([account, z.string().endsWith('@g.us')]),
        name: z.string().max(256).optional(),
        savedAs: z.string().max(256).optional(),
        unread: z.int().min(0).default(0),
        disappearsAfter: z.int().min(1).optional(),
        messages: z.array(
          content.extend({
            id: id.optional(),
            fromMe: z.boolean().default(false),
            author: account.optional(),
            sentAt: z.iso.datetime({ offset: true }),
          }),
        ),
      }),
    ),
  }),
  send: written.safeExtend({
    name: z.string().max(256).optional(),
    lid: z
      .string()
      .regex(/^\d{5,20}$/, 'Expected 5 to 20 digits')
      .optional(),
    garbled: z.boolean().optional(),
    group: z.string().optional(),
  }),
  type: written,
  read: aboutMessage,
  react: amendment.extend({ emoji: z.string(), sealed: z.boolean().default(false) }),
  edit: amendment
    .extend({
      text: z.string().optional(),
      event: z.record(z.string(), z.unknown()).optional(),
      sealed: z.boolean().default(true),
    })
    .refine(({ text, event }) => text !== undefined || event, {
      path: ['text'],
      error: 'Expected `text` or `event`',
    }),
  eventAnswer: amendment.extend({ answer: z.enum(['GOING', 'NOT_GOING', 'MAYBE']) }),
  vote: amendment.extend({ options: z.array(z.string()) }),
  revoke: amendment,
  timer: parties.extend({ seconds: z.int().min(0), group: z.string().optional() }),
  status: parties.extend({ tag: z.enum(['status', 'message']).default('status') }),
  notice: z.object({ to: account, text: z.string() }),
  call: parties.extend({ video: z.boolean().optional(), timeout: z.boolean().optional() }),
  typing: parties.extend({ state: z.enum(['composing', 'recording', 'paused']).default('composing') }),
  group: z.object({ subject: z.string().min(1), members: z.array(account).min(2) }),
  picture: z.object({ number: account, base64: bytes.nullable() }),
  addressBook: z.object({
    number: account,
    contacts: z.array(z.object({ name: z.string(), number })).max(2000),
  }),
  media: z.object({ number, with: number, id }),
  chat: z.object({ number, with: number }),
  official: z.object({
    number: account,
    sameAccountAs: number.optional(),
    dailyLimit: z.int().positive().default(250),
  }),
  webhook: z.object({ number, url: localAddress, verifyToken: z.string() }),
  templates: z.object({ number, templates: z.array(template) }),
  marketing: parties.extend({ wanted: z.boolean() }),
  faults: z.strictObject({
    number,
    withholdAcks: z.boolean().optional(),
    offline: z.boolean().optional(),
    refuseLoginWith: errorCode.nullish(),
    banSeconds: z.int().min(1).optional(),
    passkey: z.boolean().optional(),
    refuseCodeWith: errorCode.nullish(),
    refuseWith: errorCode.nullish(),
    media: z.literal([403, 404, 410, 500, 'cut', 'corrupt', 'firstHost']).nullish(),
    graphError: metaCode,
    lateError: metaCode,
    accountError: metaCode,
    holdWebhooks: z.boolean().optional(),
    testList: z.array(number).optional(),
  }),
};

export type Input<Name extends keyof typeof calls> = z.input<(typeof calls)[Name]>;
export type Call<Name extends keyof typeof calls> = z.output<(typeof calls)[Name]>;

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const causes = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new CallError(400, causes.join('; '));
}
