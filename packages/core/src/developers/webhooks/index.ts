export * from './deliveries.ts';
export * from './deliverWebhook.ts';
export * from './events.ts';
export * from './storedEvents.ts';
export * from './Webhook.ts';
export * from './webhookService.ts';
