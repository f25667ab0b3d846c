import { z } from 'zod';
import { contactFields } from '../../contacts/index.ts';
import { ticket } from '../../inbox/tickets/index.ts';
import {
  byId,
  endpoint,
  externalUrl,
  formName,
  idOf,
  instant,
  resource,
} from '../../infra/endpoint/index.ts';
import { listFlowsForAgents } from './forAgents.ts';
import { flowGraph, flowStart } from './graph.ts';
import { flowProblem } from './problems.ts';
import { flowFile } from './steps.ts';

const access = 'automation.manage';
const params = byId('flow');

export const flows = resource({
  name: 'flow',
  path: '/flows',
  listKey: null,
  read: access,
  manage: access,
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      isOn: z.boolean().describe('Whether it starts. Customers who are in it finish either way.'),
      version: z.int().nullable().describe('The published one. Null until the first.'),
      hasChanges: z.boolean().describe('Whether the draft differs from it.'),
      starts: z.array(flowStart).describe('Of the published version.'),
      updatedAt: instant,
    })
    .meta({ id: 'Flow' }),
  draft: z.object({ name: formName, isOn: z.boolean().optional() }),
});
export type Flow = z.output<typeof flows.record>;

const revision = z.int().describe("The draft's, as it was last read. If a colleague has saved since, 409.");
const savedDraft = z.object({ revision: z.int(), problems: z.array(flowProblem) });
const flowDraft = savedDraft.extend({ graph: flowGraph });
export type FlowDraft = z.output<typeof flowDraft>;

const stepCount = z.object({
  stepId: z.string(),
  passed: z.int().describe('Conversations that went on from it.'),
  left: z.int().describe('Those that stopped at it: the customer went silent, or a person stepped in.'),
  waiting: z.int().describe('Those that are at it now.'),
});
export type StepCount = z.output<typeof stepCount>;

export const FLOW_FORMAT = 'balcao-flow-1';
export const MOST_FLOW_BYTES = 1_000_000;

export const exportedFlow = z.object({
  format: z.literal(FLOW_FORMAT),
  name: formName,
  graph: flowGraph,
  fields: z
    .array(contactFields.draft.extend({ key: z.string().max(50) }))
    .max(200)
    .default([])
    .describe('The contact fields that it uses. An import adds those that are missing.'),
  names: z
    .array(z.object({ kind: z.string().max(50), id: z.int(), name: z.string().max(300) }))
    .max(5000)
    .default([])
    .describe('Of the queues, tags and so on that it uses. An import finds them by name.'),
});
export type ExportedFlow = z.output<typeof exportedFlow>;

export const flowEndpoints = {
  listForAgents: listFlowsForAgents,
  ...flows.endpoints,
  showDraft: endpoint({
    summary: "Read a flow's draft, and what is wrong with it",
    method: 'GET',
    path: '/flows/{id}/draft',
    access,
    params,
    output: flowDraft,
  }),
  saveDraft: endpoint({
    summary: "Save a flow's draft, finished or not. No customer meets it",
    method: 'PUT',
    path: '/flows/{id}/draft',
    access,
    audit: false,
    params,
    body: z.object({ revision, graph: flowGraph }),
    output: savedDraft,
  }),
  publish: endpoint({
    summary: 'Make the draft the next version, and turn the flow on. Refused while it has a problem',
    method: 'POST',
    path: '/flows/{id}/publish',
    access,
    params,
    body: z.object({ revision: revision.optional() }),
    output: flows.record,
  }),
  listVersions: endpoint({
    summary: "List a flow's published versions, newest first",
    method: 'GET',
    path: '/flows/{id}/versions',
    access,
    params,
    output: z.array(z.object({ version: z.int(), createdAt: instant, userName: z.string().nullable() })),
  }),
  showVersion: endpoint({
    summary: 'Read a published version of a flow. To go back to it, save it as the draft',
    method: 'GET',
    path: '/flows/{id}/version',
    access,
    params,
    query: z.object({ version: z.coerce.number<number>().int().min(1).max(1e9) }),
    output: flowGraph,
  }),
  countSteps: endpoint({
    summary: 'Count how many conversations passed and left each step of a flow, in the last 30 days',
    method: 'GET',
    path: '/flows/{id}/counts',
    access,
    params,
    output: z.array(stepCount),
  }),
  addFile: endpoint({
    summary: 'Upload a file for a message step of a flow',
    method: 'POST',
    path: '/flows/{id}/files',
    access,
    params,
    upload: { field: 'file', most: 1 },
    output: flowFile,
  }),
  addSecret: endpoint({
    summary:
      "Seal a value for a flow's request step. It is never shown again, and goes only to the server of `url`",
    method: 'POST',
    path: '/flows/secrets',
    access,
    body: z.object({
      url: externalUrl,
      secret: z
        .string()
        .trim()
        .regex(/^[ -~]+$/)
        .max(4000),
    }),
    output: z.object({ id: z.int() }),
  }),
  export: endpoint({
    summary: "Export a flow's draft, without its secrets and files",
    method: 'GET',
    path: '/flows/{id}/export',
    access,
    params,
    output: exportedFlow,
  }),
  import: endpoint({
    summary: 'Make a draft from an exported flow',
    method: 'POST',
    path: '/flows/import',
    access,
    upload: { field: 'file', most: 1 },
    output: flows.record,
  }),
  fromMenu: endpoint({
    summary: "Make a draft from a queue's menu. Once published, it takes the menu's place",
    method: 'POST',
    path: '/flows/from-menu',
    access,
    body: z.object({ queueId: idOf('queue') }),
    output: flows.record,
  }),
  start: endpoint({
    summary: 'Start a flow in a ticket. It stops as soon as a person writes there',
    method: 'POST',
    path: '/flows/{id}/start',
    access: 'messages.send',
    params,
    body: z.object({ ticketId: idOf('ticket') }),
    output: ticket,
  }),
};
