export { metaEndpoints as meta } from './webhooks/index.ts';
