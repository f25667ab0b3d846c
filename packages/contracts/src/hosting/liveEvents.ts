import { invoiceEvent, paymentEvent } from './billing/index.ts';

export const hostingTopics = {
  invoice: invoiceEvent,
  hostedInvoice: invoiceEvent,
  payment: paymentEvent,
};
