import type { components } from '../generated/schema.ts';

export { BalcaoError } from './BalcaoError.ts';
export { createClient } from './createClient.ts';
export type { Client } from './types.ts';
export { verifyWebhook, type WebhookEvent } from './verifyWebhook.ts';

/** The named records, as in `Schemas['Ticket']`. */
export type Schemas = components['schemas'];
