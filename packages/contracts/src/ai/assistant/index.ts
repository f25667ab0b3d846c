import { z } from 'zod';
import { replySource } from '../../automation/index.ts';
import { message } from '../../inbox/messages/index.ts';
import { byId, endpoint } from '../../infra/endpoint/index.ts';

export const draftChanges = [
  'correct',
  'shorten',
  'friendly',
  'formal',
  'toCustomer',
  'toPt',
  'toEn',
  'toEs',
] as const;
export type DraftChange = (typeof draftChanges)[number];

const suggestion = z.object({
  text: z.string(),
  sources: z
    .array(replySource.extend({ isForAgents: z.boolean().describe('Customers are not meant to read it.') }))
    .optional()
    .describe('The passages of the knowledge base that the model was shown.'),
  unsourcedPrice: z
    .string()
    .optional()
    .describe('A price in the text that is in nothing the model was given.'),
});
export type Suggestion = z.output<typeof suggestion>;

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
    output: suggestion,
  }),
  rewrite: endpoint({
    summary: 'Rewrite or translate the draft of a reply. Nothing is sent or stored',
    path: '/assistant/tickets/{id}/rewrite',
    ...aboutTicket,
    body: z.object({
      text: z.string().trim().min(1).max(8000),
      change: z.enum(draftChanges).describe("`toCustomer` translates it into the customer's language."),
    }),
    output: suggestion.omit({ sources: true }),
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
