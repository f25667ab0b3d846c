import type { api } from '@balcao/contracts';
import {
  cancelCharge,
  changePaymentAccount,
  checkCharge,
  findVisibleCharge,
  listCharges,
  previewCharge,
  receiveChargeNotice,
  sendCharge,
  settleByHand,
  showPaymentAccount,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const charges: Handlers<typeof api.charges> = {
  list: ({ actor, query }) => listCharges(actor, query.contactId),
  preview: ({ actor, query }) => previewCharge(actor, query.ticketId),
  show: ({ actor, params }) => findVisibleCharge(actor, params.id),
  create: ({ actor, body }) => sendCharge(actor, body),
  check: ({ actor, params }) => checkCharge(actor, params.id),
  cancel: ({ actor, params }) => cancelCharge(actor, params.id),
  confirm: ({ actor, params, body }) => settleByHand(actor, params.id, 'received', body.value),
  refund: ({ actor, params, body }) => settleByHand(actor, params.id, 'refunded', body.value),

  async notice({ query, body }) {
    await receiveChargeNotice(query.company, query.hmac, body);
    return { message: 'OK' };
  },
};

export const paymentAccount: Handlers<typeof api.paymentAccount> = {
  show: ({ actor }) => showPaymentAccount(actor),
  update: ({ actor, body }) => changePaymentAccount(actor, body),
};
