import { z } from 'zod';
import { message } from '../../inbox/messages/index.ts';
import { byId, endpoint } from '../../infra/endpoint/index.ts';

const assisting = { access: 'messages.send', planFlag: 'useOpenAi' } as const;
const aboutTicket = {
  ...assisting,
  method: 'POST',
  rateLimit: 'assistant',
  params: byId('ticket'),
  output: z.object({ text: z.string() }),
} as const;

/** What the AI does for agents. */
export const assistantEndpoints = {
  status: endpoint({
    summary: 'Tell whether the company has a prompt with which to assist agents',
    method: 'GET',
    path: '/assistant',
    ...assisting,
    output: z.object({ isAvailable: z.boolean() }),
  }),
  summarise: endpoint({
    summary: "Summarise a ticket, in the caller's language. Nothing is stored",
    path: '/assistant/tickets/{id}/summary',
    ...aboutTicket,
  }),
  suggest: endpoint({
    summary: 'Draft the next reply of a ticket. Nothing is sent or stored',
    path: '/assistant/tickets/{id}/suggestion',
    ...aboutTicket,
  }),
  transcribe: endpoint({
    summary: 'Transcribe an audio, once, into its `details.transcript`',
    method: 'POST',
    path: '/assistant/messages/{id}/transcript',
    ...assisting,
    rateLimit: 'assistant',
    params: byId('message'),
    output: message,
  }),
};
