import { z } from 'zod';
import { templateChoice } from '../../channels/templates/index.ts';
import { Ack } from '../../inbox/messages/index.ts';
import { byId, endpoint, instant, orJson, queryFlag } from '../../infra/endpoint/index.ts';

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

const deliveryStatuses = ['pending', 'sent', 'delivered', 'read', 'failed'] as const;
export type DeliveryStatus = (typeof deliveryStatuses)[number];

export const deliveryStatusOf = (ack: Ack): DeliveryStatus =>
  deliveryStatuses.at(Math.min(ack, Ack.read)) ?? 'pending';

const withToken = {
  access: 'connectionToken',
  planFlag: 'useExternalApi',
  rateLimit: 'externalApi',
} as const;

export const externalEndpoints = {
  send: endpoint({
    summary: "Send a text, or up to 10 files, through the token's connection",
    method: 'POST',
    path: '/messages/send',
    ...withToken,
    headers: z.object({
      'Idempotency-Key': z
        .string()
        .min(1)
        .max(255)
        .optional()
        .describe('For 7 days, a request repeated with the same key sends nothing and gets the same ids.'),
    }),
    body: externalMessage,
    upload: { field: 'medias', most: 10 },
    output: z.object({
      mensagem: z.string(),
      id: z.int().describe('The last of `ids`.'),
      ids: z.array(z.int()).describe('Each file is a message of its own.'),
      status: z
        .enum(['pending', 'sent'])
        .describe('`pending`: stored, but WhatsApp has not acknowledged it yet. Do not send it again.'),
    }),
  }),
  status: endpoint({
    summary: "Read how far a message of the token's connection has come",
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
