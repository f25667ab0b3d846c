export { billingEndpoints as billing } from './billing/index.ts';
