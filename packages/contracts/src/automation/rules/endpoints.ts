import { z } from 'zod';
import {
  byId,
  endpoint,
  formName,
  instant,
  nullableIdOf,
  pageNumber,
  resource,
} from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { conditionsIn, filter, valuesOf, type Condition } from '../../infra/filters/index.ts';
import { automaticAction, storedAction, type AutomaticAction } from '../actions/index.ts';
import { callRule, callVariablesIn } from './calls.ts';
import { LOG_DAYS, rehearsal, REHEARSED_DAYS, ruleLogEntry, ruleOutcomes } from './log.ts';
import { occasionFields } from './ruleFields.ts';
import { ruleTrigger } from './trigger.ts';

const access = 'automation.manage';

export const MOST_RULE_ACTIONS = 10;

const UNFINISHED = {
  pt: 'Preencha o valor de cada condição, ou tire-a',
  en: 'Give each condition its value, or remove it',
  es: 'Da su valor a cada condición, o quítala',
};

const isFinished = (condition: Condition) =>
  condition.op === 'isEmpty' ||
  condition.op === 'isNotEmpty' ||
  valuesOf(condition).some((value) => String(value).trim());

const ruleTerms = z.object({
  trigger: ruleTrigger,
  whatsappId: nullableIdOf('whatsapp')
    .optional()
    .describe('It heeds only tickets of this connection, and writes from it.'),
  filter: filter
    .refine((given) => conditionsIn(given).every(isFinished), because(UNFINISHED))
    .optional()
    .describe(`Conditions as a segment has them, or on ${Object.keys(occasionFields).join(', ')}.`),
  actions: z.array(automaticAction).min(1).max(MOST_RULE_ACTIONS),
  keepsHours: z
    .boolean()
    .optional()
    .describe('Whether what it writes on its own initiative waits for sending hours. True unless given.'),
});
export type RuleTerms = z.output<typeof ruleTerms>;

export const rules = resource({
  name: 'rule',
  path: '/rules',
  listKey: null,
  read: access,
  manage: access,
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      isOn: z.boolean(),
      trigger: ruleTrigger,
      whatsappId: z.int().nullable(),
      filter,
      actions: z.array(storedAction),
      keepsHours: z.boolean(),
      hookPath: z.string().nullable().describe('With a `webhook` trigger: what to call, on this server.'),
      receivedFields: z.array(z.string()).describe('The names of the fields in its latest call.'),
      updatedAt: instant,
    })
    .meta({ id: 'Rule' }),
  draft: ruleTerms.extend({
    name: formName,
    isOn: z.boolean().optional().describe('A new rule is off unless this says otherwise.'),
    includesPast: z
      .boolean()
      .optional()
      .describe("On turning a timed rule on: it also takes those whom its rehearsal's `pastCount` counts."),
  }),
});
export type Rule = Omit<z.output<typeof rules.record>, 'actions'> & { actions: AutomaticAction[] };
export type RuleDraft = z.output<typeof rules.draft>;

export const LOG_PAGE_SIZE = 50;

const logQuery = z.object({ outcome: z.enum(ruleOutcomes).optional(), pageNumber });
export type RuleLogQuery = z.output<typeof logQuery>;

export const ruleEndpoints = {
  ...rules.endpoints,
  create: endpoint({ ...rules.endpoints.create, ownVariables: callVariablesIn }),
  update: endpoint({ ...rules.endpoints.update, ownVariables: callVariablesIn }),
  call: callRule,
  renewHook: endpoint({
    summary: 'Give a rule a new `hookPath`. The old one stops at once',
    method: 'POST',
    path: '/rules/{id}/hook',
    access,
    params: byId('rule'),
    output: rules.record,
  }),
  rehearse: endpoint({
    summary: `Replay the last ${REHEARSED_DAYS} days through a rule, saved or not. Nothing is sent or stored`,
    method: 'POST',
    path: '/rules/rehearsal',
    access,
    audit: false,
    ownVariables: callVariablesIn,
    body: ruleTerms.extend({ id: nullableIdOf('rule').optional().describe('Of the rule, if it is saved.') }),
    output: rehearsal.extend({
      pastCount: z.int().describe('How many are already waiting, and would be taken with `includesPast`.'),
    }),
  }),
  log: endpoint({
    summary: `Read when a rule fired and why it did not in the last ${LOG_DAYS} days, latest first`,
    method: 'GET',
    path: '/rules/{id}/log',
    access,
    params: byId('rule'),
    query: logQuery,
    output: z.object({ entries: z.array(ruleLogEntry), hasMore: z.boolean() }),
  }),
};
