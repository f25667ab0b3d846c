import { z } from 'zod';
import { instant } from '../../infra/endpoint/index.ts';
import { storedFailure } from '../../infra/errors/index.ts';
import { filter } from '../../infra/filters/index.ts';

export const RULE_LIMITS = {
  /** Events, each of which a rule or a bot made of the one before. */
  chain: 10,
  /** For one rule and one contact, in any 24 hours. */
  firings: 100,
  /** The same, for a rule that writes to the customer. */
  writings: 10,
  /** Before a rule sends its reply to the same customer's message again. */
  repeatMinutes: 10,
};

export const LOG_DAYS = 30;
export const REHEARSED_DAYS = 7;

/** Why a rule did not fire or did not write, or why a sequence stopped. */
export const skipReasons = [
  'unmet',
  'answered',
  'resolved',
  'ticketChanged',
  'dealChanged',
  'sold',
  'paid',
  'chargeWithdrawn',
  'gone',
  'optedOut',
  'blocked',
  'botDisabled',
  'windowClosed',
  'outsideHours',
  'chain',
  'repeated',
  'tooOften',
  'overLimit',
  'tooLate',
  'suspended',
  'turnedOff',
  'stopped',
] as const;
export type SkipReason = (typeof skipReasons)[number];

export const ruleOutcomes = ['waiting', 'queued', 'fired', 'skipped', 'withdrawn', 'failed'] as const;
export type RuleOutcome = (typeof ruleOutcomes)[number];

export const whom = z
  .object({ id: z.int(), name: z.string(), ticketUuid: z.string().nullable() })
  .nullable()
  .describe('Null where the reader may not see the ticket.');

export const ruleLogEntry = z.object({
  at: instant.describe('When it was decided or, until then, when it is due.'),
  contact: whom,
  outcome: z
    .enum(ruleOutcomes)
    .describe('`queued` waits for sending hours or the pace. `withdrawn` fired, but its message never left.'),
  reason: z.enum(skipReasons).nullable().describe('With `fired`: why it wrote nothing to the customer.'),
  unmet: filter.nullable().describe('With `unmet`: the first condition that failed, if it is still known.'),
  failure: storedFailure.nullable(),
});
export type RuleLogEntry = z.output<typeof ruleLogEntry>;

export const MOST_REHEARSED = 200;

export const rehearsal = z.object({
  count: z.int().describe("How often the rule would have fired, or a sequence's message have left."),
  contacts: z.int().describe('For how many people.'),
  entries: z
    .array(
      ruleLogEntry
        .pick({ at: true, contact: true, reason: true })
        .extend({ texts: z.array(z.string()).describe('As the customer would have read them.') }),
    )
    .describe(`The latest ${MOST_REHEARSED} of those.`),
  skipped: z.array(
    ruleLogEntry.pick({ unmet: true }).extend({ reason: z.enum(skipReasons), count: z.int() }),
  ),
  isPartial: z.boolean().describe('There were too many events, or some are no longer kept.'),
});
export type Rehearsal = z.output<typeof rehearsal>;
