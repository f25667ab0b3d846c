import { z } from 'zod';
import type { EventName } from '../../eventCatalogue.ts';
import { idOf } from '../../infra/endpoint/index.ts';
import { callTerms } from './calls.ts';

const ruleEvents = [
  'message.received',
  'ticket.openedByCustomer',
  'ticket.accepted',
  'ticket.transferred',
  'ticket.closed',
  'ticket.reopened',
  'ticket.rated',
  'ticket.targetMissed',
  'deal.created',
  'deal.moved',
  'deal.won',
  'deal.lost',
  'charge.created',
  'charge.paid',
  'charge.expired',
] as const satisfies EventName[];
export type RuleEvent = (typeof ruleEvents)[number];

/** Two years. */
export const LONGEST_WAIT_SECONDS = 730 * 86_400;

export const waitSeconds = z.int().min(0).max(LONGEST_WAIT_SECONDS);
const afterSeconds = waitSeconds.min(1);

export const ruleTrigger = z.discriminatedUnion('type', [
  z
    .object({ type: z.literal('event'), event: z.enum(ruleEvents), afterSeconds: waitSeconds.default(0) })
    .describe('Something happens, or happened that long ago.'),
  z
    .object({ type: z.literal('customerSilent'), afterSeconds })
    .describe("An agent's message in an unresolved ticket has had no answer for that long."),
  z
    .object({ type: z.literal('agentSilent'), afterSeconds })
    .describe("A customer has waited that long for a person's answer."),
  z
    .object({ type: z.literal('inStage'), stageId: idOf('stage').nullish(), afterSeconds })
    .describe('An open deal has been that long in this stage or, given none, in any one.'),
  z
    .object({ type: z.literal('chargeUnpaid'), afterSeconds })
    .describe("A deal's latest charge is still unpaid that long after it was sent."),
  z
    .object({
      type: z.literal('date'),
      field: z.string().min(1).max(50).describe("The key of a contact's date field."),
      offsetDays: z.int().min(-365).max(730).default(0).describe('Below zero, before the date.'),
      time: z.iso.time({ precision: -1 }).default('09:00').describe("In the company's time zone."),
      isYearly: z.boolean().default(false),
    })
    .describe("A contact's date comes."),
  z
    .object({ type: z.literal('webhook'), afterSeconds: waitSeconds.default(0), ...callTerms.shape })
    .describe("A site's form or another system calls the rule's `hookPath`."),
]);
export type RuleTrigger = z.output<typeof ruleTrigger>;

export const isTimed = (trigger: RuleTrigger): boolean =>
  (trigger.type !== 'event' && trigger.type !== 'webhook') || trigger.afterSeconds > 0;

/** Whether what such a rule writes is expected by the customer. If not, it keeps sending hours, the pace and opt-outs. */
export const answersCustomer = (trigger: RuleTrigger): boolean =>
  trigger.type === 'agentSilent' ||
  (trigger.type === 'event' && !isTimed(trigger) && /^(message\.|ticket\.|charge\.paid)/.test(trigger.event));

export const writesToCustomer = ({ action }: { action: string }): boolean =>
  ['message.send', 'flow.start', 'charge.send'].includes(action);
