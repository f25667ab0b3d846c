import { pruneDeletions, removalPreviewing } from '../accounts/crud/index.ts';
import { connectionStatusChanged } from '../channels/connections/index.ts';
import { contactsMerging } from '../contacts/records/index.ts';
import { anyMessageChange } from '../inbox/messages/index.ts';
import { contactErasing } from '../inbox/privacy/index.ts';
import { anyTicketChange } from '../inbox/tickets/index.ts';
import { followEvents, on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { alertOfHeldKeys, ApiKey, apiKeysHeld, previewKeysRevoked } from './apiKeys/index.ts';
import { Panel } from './panels/index.ts';
import { eraseKeptAnswers, pruneIdempotencyKeys } from './idempotency/index.ts';
import {
  deliverWebhook,
  eraseDeliveriesOf,
  hasWebhook,
  mergeDeliveriesOf,
  pruneDeliveries,
  queueConnectionWebhooks,
  queueMessageWebhooks,
  queueStoredEvents,
  queueTicketWebhooks,
  Webhook,
} from './webhooks/index.ts';

export const developers: Module = {
  models: [ApiKey, Panel, Webhook],
  jobs: [
    alertOfHeldKeys,
    deliverWebhook,
    pruneDeliveries,
    pruneDeletions,
    pruneIdempotencyKeys,
    queueStoredEvents,
  ],
  subscribers: [
    on(anyMessageChange, queueMessageWebhooks),
    on(anyTicketChange, queueTicketWebhooks),
    on(connectionStatusChanged, queueConnectionWebhooks),
    followEvents(queueStoredEvents, hasWebhook),
  ],
  extensions: [
    apiKeysHeld.register,
    contactErasing.add(eraseDeliveriesOf),
    contactErasing.add(eraseKeptAnswers),
    contactsMerging.add(mergeDeliveriesOf),
    removalPreviewing.add(previewKeysRevoked),
  ],
};
