import { removalPreviewing } from '../accounts/crud/index.ts';
import { sellerUses } from '../accounts/stores/index.ts';
import { beforeUserLeaves, beforeUserRemoved } from '../accounts/users/index.ts';
import { beforeContactRemoved, contactsMerging } from '../contacts/records/index.ts';
import { contactColumns } from '../contacts/segments/index.ts';
import { contactTimeline } from '../contacts/timeline/index.ts';
import { webhookRecords } from '../developers/index.ts';
import { inboundInterceptors, sendingGuards } from '../inbox/messages/index.ts';
import { contactExporting } from '../inbox/privacy/index.ts';
import { addAction, ticketsMerging } from '../inbox/tickets/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import {
  bankRefusing,
  cancelAtBank,
  cancelChargesOf,
  chargeMismatch,
  CustomerCharge,
  exportChargesOf,
  guardChargeMessage,
  keepChargesOfContact,
  mergeChargesOf,
  mergeTicketCharges,
  PaymentAccount,
  paymentAccountChanged,
  salesInWebhook,
  sendChargeAction,
  sendChargeLater,
  watchCharge,
} from './charges/index.ts';
import {
  createDealAction,
  Deal,
  dealColumnsOfContact,
  dealEvents,
  dealsOfSeller,
  dealTimeline,
  exportDealsOf,
  handOverDeals,
  keepDealsOfContact,
  keepNameOfOwner,
  mergeDealsOf,
  previewDealRemoval,
  updateDealAction,
} from './deals/index.ts';
import {
  conversionsFailing,
  queueConversion,
  recogniseTrackedLink,
  reportConversion,
  TrackedLink,
} from './origins/index.ts';
import { Pipeline, PipelineStage } from './pipelines/index.ts';
import { Product } from './products/index.ts';
import { remindOfNeglectedDeals } from './report/index.ts';

export const sales: Module = {
  models: [CustomerCharge, Deal, PaymentAccount, Pipeline, Product, PipelineStage, TrackedLink],
  jobs: [cancelAtBank, remindOfNeglectedDeals, reportConversion, sendChargeLater, watchCharge],
  subscribers: [
    on(dealEvents.created, ({ deal }) => queueConversion(deal, 'LeadSubmitted')),
    on(dealEvents.won, ({ deal }) => queueConversion(deal, 'Purchase')),
    on(dealEvents.lost, ({ deal }, { actor }) => cancelChargesOf(actor, deal)),
  ],
  extensions: [
    addAction('charge.send', sendChargeAction),
    addAction('deal.create', createDealAction),
    addAction('deal.update', updateDealAction),
    bankRefusing.register,
    beforeContactRemoved.add(keepChargesOfContact),
    beforeContactRemoved.add(keepDealsOfContact),
    beforeUserLeaves.add(handOverDeals),
    beforeUserRemoved.add(keepNameOfOwner),
    chargeMismatch.register,
    contactColumns.add(dealColumnsOfContact),
    contactExporting.add(exportChargesOf),
    contactExporting.add(exportDealsOf),
    contactTimeline.add(dealTimeline),
    contactsMerging.add(mergeChargesOf),
    contactsMerging.add(mergeDealsOf),
    conversionsFailing.register,
    inboundInterceptors.add(recogniseTrackedLink),
    paymentAccountChanged.register,
    removalPreviewing.add(previewDealRemoval),
    sellerUses.add(dealsOfSeller),
    sendingGuards.add(guardChargeMessage),
    ticketsMerging.add(mergeTicketCharges),
    webhookRecords.add(salesInWebhook),
  ],
};
