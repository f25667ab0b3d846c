import { z } from 'zod';
import { endpoint } from '../endpoint/index.ts';
import { messageText } from '../messages/index.ts';

const externalMessage = z.object({
  number: z
    .union([
      z
        .string()
        .min(1)
        .max(40)
        .meta({ examples: ['5511977770102'] }),
      z.int().positive().transform(String),
    ])
    .describe('Country code, area code and number.'),
  body: messageText,
});
export type ExternalMessage = z.output<typeof externalMessage>;

export const externalEndpoints = {
  send: endpoint({
    summary: "Send a text through the token's connection",
    method: 'POST',
    path: '/messages/send',
    access: 'connectionToken',
    planFlag: 'useExternalApi',
    rateLimit: 'externalApi',
    body: externalMessage,
    output: z.object({
      mensagem: z.string(),
      id: z.int(),
      status: z
        .enum(['pending', 'sent'])
        .describe('`pending`: stored, but WhatsApp has not acknowledged it yet. Do not send it again.'),
    }),
  }),
};
