export { type Sandbox, startSandbox } from './startSandbox.ts';
export { signedWebhook } from './meta/webhooks.ts';
