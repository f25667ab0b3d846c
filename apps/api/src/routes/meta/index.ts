import { api } from '@balcao/contracts';
import { receiveSocialWebhook } from '@balcao/core';
import { webhookHandlers } from './webhooks.ts';

export const meta = webhookHandlers(api.meta, receiveSocialWebhook);
