import type { api } from '@balcao/contracts';
import {
  checkOut,
  confirmInvoice,
  listHostedInvoices,
  listInvoices,
  receivePaymentNotice,
  showStanding,
  showSubscription,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const billing: Handlers<typeof api.billing> = {
  invoices: ({ actor, query }) => listInvoices(actor, query),
  standing: ({ actor }) => showStanding(actor),
  subscription: ({ actor }) => showSubscription(actor),
  checkOut: ({ actor, body }) => checkOut(actor, body),
  hostedInvoices: ({ query }) => listHostedInvoices(query),
  confirm: ({ params, body }) => confirmInvoice(params.id, body.value),

  async notice({ query, body, request }) {
    await receivePaymentNotice({ hmac: query.hmac, token: request.get('asaas-access-token'), body });
    return { message: 'OK' };
  },
};
