export { type Sandbox, type SandboxOptions, startSandbox } from './startSandbox.ts';
export type { ChatMessage, FakeWhatsApp, ReceivedMessage } from './whatsapp/index.ts';
export { signedWebhook } from './whatsapp/index.ts';
