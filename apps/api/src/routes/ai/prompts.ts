import type { api } from '@balcao/contracts';
import { hasAssistant, promptService, suggestReply, summariseTicket, transcribeMessage } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const prompts: Handlers<typeof api.prompts> = resourceHandlers(promptService);

export const assistant: Handlers<typeof api.assistant> = {
  status: async ({ actor }) => ({ isAvailable: await hasAssistant(actor) }),
  summarise: async ({ actor, params, language }) => ({
    text: await summariseTicket(actor, params.id, language),
  }),
  suggest: async ({ actor, params }) => ({ text: await suggestReply(actor, params.id) }),
  transcribe: ({ actor, params }) => transcribeMessage(actor, params.id),
};
