import { z } from 'zod';
import { endpoint, idOf } from '../../infra/endpoint/index.ts';
import { storedFailure } from '../../infra/errors/index.ts';

const simulatedLine = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('said'), text: z.string(), fileName: z.string().optional() }),
  z.object({ kind: z.literal('queued'), queue: z.string() }),
  z.object({ kind: z.literal('failed'), failure: storedFailure }),
  z
    .object({ kind: z.literal('forwarded') })
    .describe('A real message would have gone to the n8n flow or webhook.'),
  z.object({ kind: z.literal('finished') }).describe('The ticket now waits for people.'),
  z.object({ kind: z.literal('closed') }),
]);
export type SimulatedLine = z.output<typeof simulatedLine>;

const simulation = z.object({
  whatsappId: idOf('whatsapp'),
  at: z.iso
    .datetime({ local: true })
    .optional()
    .describe("The time to pretend, in the company's time zone. Left out, now."),
  text: z.string().trim().min(1).max(4096),
  state: z.string().optional().describe('From the last answer. Left out, a new customer writes.'),
});
export type Simulation = z.output<typeof simulation>;

export const botEndpoints = {
  simulate: endpoint({
    summary:
      "Write to a connection's bot as a customer. Nothing is sent or stored, but an AI or a flow is really asked",
    method: 'POST',
    path: '/bots/simulate',
    access: 'queues.manage',
    audit: false,
    body: simulation,
    output: z.object({ state: z.string(), lines: z.array(simulatedLine) }),
  }),
};
