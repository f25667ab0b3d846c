import type { api } from '@balcao/contracts';
import {
  addFlowFile,
  addFlowSecret,
  countSteps,
  exportFlow,
  flowFromMenu,
  flowService,
  importFlow,
  listFlowsForAgents,
  listFlowVersions,
  publishFlow,
  saveDraft,
  showDraft,
  showFlowVersion,
  startFlowInTicket,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { onlyFile, resourceHandlers } from '../resource.ts';

export const flows: Handlers<typeof api.flows> = {
  ...resourceHandlers(flowService),
  listForAgents: ({ actor }) => listFlowsForAgents(actor),
  showDraft: ({ actor, params }) => showDraft(actor, params.id),
  saveDraft: ({ actor, params, body }) => saveDraft(actor, params.id, body),
  publish: ({ actor, params, body }) => publishFlow(actor, params.id, body.revision),
  listVersions: ({ actor, params }) => listFlowVersions(actor, params.id),
  showVersion: ({ actor, params, query }) => showFlowVersion(actor, params.id, query.version),
  countSteps: ({ actor, params }) => countSteps(actor, params.id),
  addFile: ({ actor, params, files }) => addFlowFile(actor, params.id, onlyFile(files)),
  addSecret: ({ actor, body }) => addFlowSecret(actor, body),
  export: ({ actor, params }) => exportFlow(actor, params.id),
  import: ({ actor, files }) => importFlow(actor, onlyFile(files)),
  fromMenu: ({ actor, body }) => flowFromMenu(actor, body.queueId),
  start: ({ actor, params, body }) => startFlowInTicket(actor, params.id, body.ticketId),
};
