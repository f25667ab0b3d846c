import type { api } from '@balcao/contracts';
import {
  campaignService,
  cancelCampaign,
  changeCampaignSettings,
  exportCampaignReport,
  listCampaignRecipients,
  listCampaignSettings,
  listOptOuts,
  previewCampaign,
  readCampaignReport,
  removeOptOut,
  restartCampaign,
  setCampaignAttachment,
  showCampaign,
  startCampaign,
  testCampaign,
} from '@balcao/core';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';
import { sendCsv } from '../http/sendCsv.ts';
import { onlyFile } from '../http/uploads.ts';
import { deleted, resourceHandlers } from './resource.ts';

export const campaigns: Handlers<typeof api.campaigns> = {
  ...resourceHandlers(campaignService),
  show: ({ actor, params }) => showCampaign(actor, params.id),
  start: ({ actor, params }) => startCampaign(actor, params.id),
  cancel: ({ actor, params }) => cancelCampaign(actor, params.id),
  restart: ({ actor, params }) => restartCampaign(actor, params.id),
  attach: ({ actor, params, files }) => setCampaignAttachment(actor, params.id, onlyFile(files)),
  detach: ({ actor, params }) => setCampaignAttachment(actor, params.id, null),
  preview: ({ actor, body }) => previewCampaign(actor, body),
  test: ({ actor, params, body }) => testCampaign(actor, params.id, body.number),
  report: ({ actor, params }) => readCampaignReport(actor, params.id),
  recipients: ({ actor, params, query }) => listCampaignRecipients(actor, params.id, query),
  async export({ actor, params, query, request, response }) {
    const csv = await exportCampaignReport(actor, params.id, query.language ?? languageOf(request));
    await sendCsv(response, `campaign_${params.id}`, csv);
  },
};

export const campaignSettings: Handlers<typeof api.campaignSettings> = {
  list: ({ actor }) => listCampaignSettings(actor),
  update: ({ actor, body }) => changeCampaignSettings(actor, body.settings),
};

export const optOuts: Handlers<typeof api.optOuts> = {
  list: ({ actor, query }) => listOptOuts(actor, query),
  remove: ({ actor, params, request }) => removeOptOut(actor, params.id).then(() => deleted(request)),
};
