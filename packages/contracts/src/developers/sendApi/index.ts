import { z } from 'zod';
import { templateChoice } from '../../channels/templates/index.ts';
import { contactKeys, hasContactKey, whenNoContactKey } from '../../contacts/records/index.ts';
import { Ack } from '../../inbox/messages/index.ts';
import {
  byId,
  endpoint,
  idempotencyHeaders,
  idOf,
  instant,
  orJson,
  queryFlag,
} from '../../infra/endpoint/index.ts';

const externalMessage = z.object({
  number: z
    .union([
      z
        .string()
        .min(1)
        .max(60)
        .meta({ examples: ['5511977770102'] }),
      z.int().positive().transform(String),
    ])
    .describe(
      'Country code, area code and number, best after a `+`. With an area code in brackets or a leading 0, it is national.',
    ),
  body: z
    .union([z.string().meta({ examples: ['Pedido 481 pronto'] }), z.number().transform(String), z.null()])
    .optional()
    .describe("The text. It may be left out beside files, and is then the first one's caption if given."),
  template: orJson(templateChoice)
    .optional()
    .describe('On an official connection, in place of `body`. A file is its header.'),
  closeTicket: z
    .union([queryFlag, z.literal([1, 0, '', null]).transform(Boolean)])
    .optional()
    .describe("Resolves the contact's ticket on this connection, if one is in progress."),
});
export type ExternalMessage = z.output<typeof externalMessage>;

export const deliveryStatuses = ['pending', 'sent', 'delivered', 'read', 'failed'] as const;
export type DeliveryStatus = (typeof deliveryStatuses)[number];

export const deliveryStatusOf = (ack: Ack): DeliveryStatus =>
  deliveryStatuses.at(Math.min(ack, Ack.read)) ?? 'pending';

const sent = z.object({
  id: z.int().describe('The last of `ids`.'),
  ids: z.array(z.int()).describe('Each file is a message of its own.'),
  status: z
    .enum(['pending', 'sent'])
    .describe('`pending`: stored, but its channel has not acknowledged it yet. Do not send it again.'),
});

const recipient = contactKeys.extend({
  contactId: idOf('contact')
    .optional()
    .describe('Or `externalId`, `number` or `email`. The last two may be of a new contact.'),
  name: contactKeys.shape.name.describe('For a new contact.'),
  whatsappId: idOf('whatsapp')
    .optional()
    .describe(
      'The connection, on any channel. By default, the default number or, for a contact with none, where they last wrote.',
    ),
});
export const chosenConnection = recipient.pick({ whatsappId: true });
export type Recipient = z.output<typeof recipient>;

const isNamed = (given: Recipient) => given.contactId !== undefined || hasContactKey(given);

const addressedMessage = recipient
  .extend(externalMessage.omit({ number: true }).shape)
  .extend({
    subject: z.string().trim().max(200).optional().describe('On a channel with threads, it begins one.'),
  })
  .refine(isNamed, whenNoContactKey);
export type AddressedMessage = z.output<typeof addressedMessage>;

const withToken = {
  access: 'connectionToken',
  orKeyWith: 'messages.send',
  planFlag: 'useExternalApi',
  rateLimit: 'externalApi',
} as const;

export const externalEndpoints = {
  send: endpoint({
    summary:
      "Send a text, or up to 10 files, through the token's connection. An API key sends through the default number, or `whatsappId`",
    method: 'POST',
    path: '/messages/send',
    ...withToken,
    headers: idempotencyHeaders,
    body: externalMessage.extend({
      whatsappId: z
        .unknown()
        .optional()
        .describe("With an API key, the connection's id. Beside a connection's token it is ignored."),
    }),
    upload: { field: 'medias', most: 10 },
    output: sent.extend({ mensagem: z.string() }),
  }),
  sendToContact: endpoint({
    summary:
      'Send a text, a template or up to 10 files to a contact, on any channel, with or without a ticket',
    method: 'POST',
    path: '/messages',
    access: 'messages.send',
    planFlag: 'useExternalApi',
    headers: idempotencyHeaders,
    body: addressedMessage,
    upload: { field: 'medias', most: 10 },
    output: sent.extend({ ticketId: z.int(), contactId: z.int() }),
  }),
  startFlow: endpoint({
    summary: 'Start a published flow for a contact, with or without a ticket. It interrupts no agent',
    method: 'POST',
    path: '/flows/{id}/runs',
    access: 'messages.send',
    planFlag: 'useExternalApi',
    audit: 'change',
    params: byId('flow'),
    matchesContact: true,
    body: recipient.refine(isNamed, whenNoContactKey),
    output: z.object({ ticketId: z.int(), contactId: z.int() }),
  }),
  status: endpoint({
    summary: "Read how far a message of the token's connection, or one that an API key may see, has come",
    method: 'GET',
    path: '/messages/status/{id}',
    ...withToken,
    params: byId('sentMessage'),
    output: z.object({
      id: z.int(),
      status: z.enum(deliveryStatuses),
      error: z.string().nullable().describe('With `failed`: a stable code.'),
      message: z.string().nullable().describe('With `failed`: the cause in words.'),
      number: z.string(),
      ticketId: z.int(),
      createdAt: instant,
    }),
  }),
};
