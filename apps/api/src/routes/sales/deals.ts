import { asksForChanges, type api, type Translated } from '@balcao/contracts';
import {
  createDeal,
  exportDeals,
  handOnDeal,
  listChangedDeals,
  listDeals,
  listLossReasons,
  listNeglectedDeals,
  readDealBoard,
  readDealReport,
  removeDeal,
  showDeal,
  updateDeal,
  upsertDeal,
  viewDeal,
} from '@balcao/core';
import { sendCsv } from '../../http/sendCsv.ts';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted } from '../resource.ts';

const FILE_NAME: Translated = { pt: 'negocios', en: 'deals', es: 'negocios' };

export const deals: Handlers<typeof api.deals> = {
  list: ({ actor, query }) => (asksForChanges(query) ? listChangedDeals : listDeals)(actor, query),
  board: ({ actor, params, query }) => readDealBoard(actor, params.id, query),
  lossReasons: ({ actor }) => listLossReasons(actor),
  show: ({ actor, params }) => showDeal(actor, params.id),
  create: async ({ actor, body }) => viewDeal(actor, await createDeal(actor, body)),
  upsert: ({ actor, body }) => upsertDeal(actor, body),
  update: async ({ actor, params, body }) => viewDeal(actor, await updateDeal(actor, params.id, body)),
  handOn: async ({ actor, params, body }) => viewDeal(actor, await handOnDeal(actor, params.id, body.userId)),
  remove: ({ actor, params, language }) => removeDeal(actor, params.id).then(() => deleted(language)),

  async export({ actor, query, language: preferred, response }) {
    const { language = preferred, ...criteria } = query;
    await sendCsv(response, FILE_NAME[language], await exportDeals(actor, criteria, language));
  },
};

export const salesReport: Handlers<typeof api.salesReport> = {
  show: ({ actor, query }) => readDealReport(actor, query),
  neglected: ({ actor, query }) => listNeglectedDeals(actor, query),
};
