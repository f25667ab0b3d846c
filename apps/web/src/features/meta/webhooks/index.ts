export { WebhookAddress } from './WebhookAddress.tsx';
