import type { api } from '@balcao/contracts';
import {
  campaignService,
  cancelCampaign,
  changeCampaignSettings,
  createCampaign,
  exportCampaignReport,
  listCampaignRecipients,
  listCampaignSettings,
  listOptOuts,
  optContactOut,
  optNumberOut,
  previewCampaign,
  readCampaignReport,
  readContactOptOut,
  releaseHeldRecipients,
  removeOptOut,
  restartCampaign,
  setCampaignAttachment,
  showCampaign,
  startCampaign,
  testCampaign,
  updateCampaign,
} from '@balcao/core';
import { sendCsv } from '../../http/sendCsv.ts';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted, onlyFile, resourceHandlers } from '../resource.ts';

export const campaigns: Handlers<typeof api.campaigns> = {
  ...resourceHandlers(campaignService),
  create: ({ actor, body, files }) => createCampaign(actor, { ...body, file: files[0] }),
  update: ({ actor, params, body, files }) => updateCampaign(actor, params.id, { ...body, file: files[0] }),
  show: ({ actor, params }) => showCampaign(actor, params.id),
  start: ({ actor, params }) => startCampaign(actor, params.id),
  cancel: ({ actor, params }) => cancelCampaign(actor, params.id),
  restart: ({ actor, params }) => restartCampaign(actor, params.id),
  releaseHeld: ({ actor, params }) => releaseHeldRecipients(actor, params.id),
  attach: ({ actor, params, files }) => setCampaignAttachment(actor, params.id, onlyFile(files)),
  detach: ({ actor, params }) => setCampaignAttachment(actor, params.id, null),
  preview: ({ actor, body }) => previewCampaign(actor, body),
  test: ({ actor, params, body }) => testCampaign(actor, params.id, body.number),
  report: ({ actor, params }) => readCampaignReport(actor, params.id),
  recipients: ({ actor, params, query }) => listCampaignRecipients(actor, params.id, query),
  async export({ actor, params, query, language, response }) {
    const csv = await exportCampaignReport(actor, params.id, query.language ?? language);
    await sendCsv(response, `campaign_${params.id}`, csv);
  },
};

export const campaignSettings: Handlers<typeof api.campaignSettings> = {
  list: ({ actor }) => listCampaignSettings(actor),
  update: ({ actor, body }) => changeCampaignSettings(actor, body.settings),
};

export const optOuts: Handlers<typeof api.optOuts> = {
  list: ({ actor, query }) => listOptOuts(actor, query),
  create: ({ actor, body }) => optNumberOut(actor, body.number),
  ofContact: ({ actor, params }) => readContactOptOut(actor, params.id),
  addContact: ({ actor, params }) => optContactOut(actor, params.id),
  remove: ({ actor, params, language }) => removeOptOut(actor, params.id).then(() => deleted(language)),
};
