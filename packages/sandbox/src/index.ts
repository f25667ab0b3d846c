export { type Sandbox, startSandbox } from './startSandbox.ts';
export { signedWebhook } from './whatsapp/index.ts';
