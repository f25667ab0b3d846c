// The one decision, which the live rule takes under the contact's lock and a rehearsal takes for past instants.
import {
  Ack,
  answersCustomer,
  isTimed,
  RULE_LIMITS,
  writesToCustomer,
  type AutomaticAction,
  type Filter,
  type SkipReason,
} from '@balcao/contracts';
import { channelsWith } from '../../channels/connections/index.ts';
import { connectionInPlaceOfDefault } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, withBatchCache, type Sql } from '../../infra/database/index.ts';
import { MINUTE, now } from '../../infra/runtime/index.ts';
import { isWindowClosed, readSendingPolicy, type Barrier } from './barriers.ts';
import { firstUnmetOf, partOf, sourceOf, type Moment } from './conditions.ts';
import { firstOf, lapseOf, type Lapse } from './lapses.ts';
import type { Occasion, Rule, RuleRun } from './Rule.ts';

export interface Facts {
  ticketId: number | null;
  /** Where it would write from. */
  connectionId: number | null;
  lapse: Lapse | null;
  unmet: number | null;
  barrier: Barrier | null;
  /** Its message is still in the outbox. */
  isUnsent?: boolean;
}

export interface Firing {
  occurredAt: Date;
  reason: SkipReason | null;
}

export interface Verdict {
  /** None when it does not fire. */
  actions: AutomaticAction[];
  /** Why it does not, or why those that write to the customer are left out. */
  reason: SkipReason | null;
  unmet: Filter | null;
}

/** Whether it writes to a customer who is not expecting it. */
export const takesInitiative = ({ trigger, actions }: Rule): boolean =>
  !answersCustomer(trigger) && actions.some(writesToCustomer);

/** Now, or through a sequence. */
export const leadsToWriting = (one: AutomaticAction): boolean =>
  writesToCustomer(one) || one.action === 'sequence.start';

/** Whether its messages are checked again before they leave. */
export const mayGoStale = (rule: Rule): boolean => isTimed(rule.trigger) || takesInitiative(rule);

/** For one who gave a form only an e-mail. */
const mailboxOf = ({ trigger, connectionId }: Rule): Sql =>
  trigger.type === 'webhook'
    ? sql`(
      SELECT id FROM connections WHERE company_id = contacts.company_id AND channel = ANY(${channelsWith('threads')})
        AND contacts.number = '' AND contacts.email <> ''
      ORDER BY id = ${connectionId}::bigint DESC, status = 'CONNECTED' DESC, id LIMIT 1)`
    : sql`NULL`;

const connectionOf = (
  rule: Rule,
): Sql => sql`coalesce(tickets.connection_id, ${mailboxOf(rule)}, ${rule.connectionId}::bigint, ${connectionInPlaceOfDefault(sql`contacts.id`)}, (
  SELECT id FROM connections WHERE company_id = contacts.company_id AND channel = ANY(${channelsWith('numbers')})
  ORDER BY status = 'CONNECTED' DESC, is_default DESC, id LIMIT 1))`;

async function barrierOf(rule: Rule): Promise<Sql> {
  const actor = systemOf(rule);
  if (!rule.actions.some(writesToCustomer)) return sql`NULL`;
  return firstOf([
    ['blocked', sql`contacts.is_blocked`],
    takesInitiative(rule)
      ? ['optedOut', (await readSendingPolicy(actor)).isOptedOut]
      : ['botDisabled', sql`contacts.is_bot_disabled`],
    ['windowClosed', await isWindowClosed(actor, connectionOf(rule), sql`occasion.at`)],
  ]);
}

/** For each moment, in their order. */
export const readFacts = (rule: Rule, moments: Moment[]): Promise<Facts[]> =>
  withBatchCache(async () => {
    const rows = await query<Facts & { place: number }>(sql`
      SELECT place, tickets.id AS ticket_id, ${connectionOf(rule)} AS connection_id, ${lapseOf(rule)} AS lapse,
        ${await firstUnmetOf(systemOf(rule), [rule])} -> 0 AS unmet, ${await barrierOf(rule)} AS barrier,
        messages.ack = ${Ack.pending} AS is_unsent
      FROM ${sourceOf(rule, moments)}`);
    const byPlace = new Map(rows.map((row) => [row.place, row]));
    const gone: Facts = { ticketId: null, connectionId: null, lapse: 'gone', unmet: null, barrier: null };
    return moments.map((_, place) => byPlace.get(place) ?? gone);
  });

/** As things stand now. */
export async function factsOf(rule: Rule, run: RuleRun): Promise<Facts> {
  const [facts] = await readFacts(rule, [{ ...(run.get() as Occasion), at: now() }]);
  return facts as Facts;
}

/** A customer who writes a keyword in three messages running is answered once. */
const isRepeat = ({ trigger, actions }: Rule, { occurredAt }: Occasion, firings: Firing[]): boolean =>
  trigger.type === 'event' &&
  trigger.event === 'message.received' &&
  actions.some(({ action }) => action === 'message.send') &&
  firings.some(
    (firing) =>
      !firing.reason &&
      occurredAt.getTime() - firing.occurredAt.getTime() < RULE_LIMITS.repeatMinutes * MINUTE,
  );

/** Once it has acted. Its own actions may have resolved the ticket, moved the deal or changed what its filter asks, so those do not count. */
export function reasonAgainstWriting(rule: Rule, { lapse, barrier }: Facts): SkipReason | null {
  if (!rule.onSince) return 'turnedOff';
  const does = (name: string) => rule.actions.some(({ action }) => action === name);
  const mayBeOwn = {
    resolved: does('ticket.resolve'),
    dealChanged: does('deal.update'),
    sold: does('deal.update'),
  };
  return lapse && lapse !== 'superseded' && !mayBeOwn[lapse as keyof typeof mayBeOwn] ? lapse : barrier;
}

export function verdictOfRepeat(rule: Rule, facts: Facts, firings: Firing[]): Verdict {
  const isTooOften = firings.filter(({ reason }) => !reason).length >= RULE_LIMITS.writings;
  const reason = reasonAgainstWriting(rule, facts) ?? (isTooOften ? 'tooOften' : null);
  return { actions: reason ? [] : rule.actions.filter(writesToCustomer), reason, unmet: null };
}

/** `firings` are the rule's for the contact in the last day. Nothing, where another timer stands for this one. */
export function verdictOf(
  rule: Rule,
  facts: Facts,
  occasion: Occasion & { isOverLimit?: boolean },
  firings: Firing[],
): Verdict | undefined {
  const { lapse, unmet } = facts;
  const barrier = facts.barrier ?? (isRepeat(rule, occasion, firings) ? 'repeated' : null);
  const skip = (reason: SkipReason, failed: Filter | null = null) => ({ actions: [], reason, unmet: failed });
  if (lapse === 'superseded') return undefined;
  if (lapse) return skip(lapse);
  if (unmet !== null) return skip('unmet', partOf(rule, unmet));
  if (occasion.depth >= RULE_LIMITS.chain) return skip('chain');
  if (
    firings.filter(({ reason }) => reason !== 'repeated').length >=
    RULE_LIMITS[rule.actions.some(writesToCustomer) ? 'writings' : 'firings']
  )
    return skip('tooOften');
  if (occasion.isOverLimit)
    return { ...skip('overLimit'), actions: rule.actions.filter((action) => !leadsToWriting(action)) };
  const actions = rule.actions.filter((action) => !(barrier && writesToCustomer(action)));
  return { actions, reason: barrier, unmet: null };
}
