import { removalPreviewing } from '../accounts/crud/index.ts';
import { connectionStatusChanged } from '../channels/connections/index.ts';
import { contactsMerging } from '../contacts/records/index.ts';
import { anyMessageChange } from '../inbox/messages/index.ts';
import { contactErasing } from '../inbox/privacy/index.ts';
import { anyTicketChange } from '../inbox/tickets/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { ApiKey, previewKeysRevoked } from './apiKeys/index.ts';
import { Panel } from './panels/index.ts';
import { pruneIdempotencyKeys } from './sendApi/index.ts';
import {
  deliverWebhook,
  eraseDeliveriesOf,
  mergeDeliveriesOf,
  pruneDeliveries,
  queueConnectionWebhooks,
  queueMessageWebhooks,
  queueTicketWebhooks,
  Webhook,
} from './webhooks/index.ts';

export const developers: Module = {
  models: [ApiKey, Panel, Webhook],
  jobs: [deliverWebhook, pruneDeliveries, pruneIdempotencyKeys],
  subscribers: [
    on(anyMessageChange, queueMessageWebhooks),
    on(anyTicketChange, queueTicketWebhooks),
    on(connectionStatusChanged, queueConnectionWebhooks),
  ],
  extensions: [
    contactErasing.add(eraseDeliveriesOf),
    contactsMerging.add(mergeDeliveriesOf),
    removalPreviewing.add(previewKeysRevoked),
  ],
};
