import { randomUUID } from 'node:crypto';
import { findOnlineConnection } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { askWorker } from '../../infra/cluster/index.ts';
import { forChange, query, sql, transaction } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { fromNow, SECOND } from '../../infra/runtime/index.ts';
import { ContactList, ContactListItem } from './ContactList.ts';
import { recountList } from './contactListService.ts';

/** WhatsApp bans numbers that look others up in bulk, so a round is short and is followed by a rest. */
const NUMBERS_IN_A_ROUND = 10;
const REST_PER_NUMBER = SECOND;
const REST_WHILE_OFFLINE = 15 * SECOND;

/** WhatsApp's own form of an item's number, or null when it has no such account. */
type Answers = Map<ContactListItem, string | null>;

/** Call it in the transaction that leaves items unchecked. It joins the company's check, if one is running. */
export async function startChecking(actor: Actor): Promise<void> {
  const round = randomUUID();
  // The idle update locks the row, so that a round which is just ending waits and sees the new items.
  const [check] = await query<{ round: string }>(sql`
    INSERT INTO list_checks (company_id, round) VALUES (${actor.companyId}, ${round})
    ON CONFLICT (company_id) DO UPDATE SET round = list_checks.round RETURNING round`);
  if (check?.round === round) await scheduleJob(actor, checkListNumbers, { round });
}

export const checkListNumbers = defineJob<{ round: string }>({
  kind: 'external',
  name: 'checkListNumbers',
  atOnce: 4,
  perCompany: 1,
  tries: Infinity,

  async run(actor, { round }, signal) {
    const list = await nextList(actor);
    const connection = list && (await findOnlineConnection(actor));
    const answers: Answers = new Map();
    if (connection) await ask(connection.id, list, answers, signal);
    if (list && answers.size > 0) await transaction(() => record(list, answers));
    await planNextRound(actor, round, answers.size);
  },
});

/** The one with least left to do, so that a short list does not wait for a long one. */
async function nextList({ companyId }: Actor): Promise<ContactList | null> {
  const [next] = await query<{ id: number }>(sql`
    SELECT id FROM contact_lists WHERE company_id = ${companyId} AND unchecked_count > 0
    ORDER BY unchecked_count, id LIMIT 1`);
  return next ? ContactList.findByPk(next.id) : null;
}

async function ask(connectionId: number, list: ContactList, answers: Answers, signal: AbortSignal) {
  const items = await ContactListItem.findAll({
    where: { contactListId: list.id, isWhatsappValid: null },
    order: ['id'],
    limit: NUMBERS_IN_A_ROUND,
  });
  let silences = 0;
  for (const item of items) {
    signal.throwIfAborted();
    const answer = await askWorker(connectionId, 'checkNumber', { number: item.number });
    // Silence is not a "no". One may be this number's alone, and two are the connection's.
    if (answer !== undefined) answers.set(item, answer);
    else if (++silences === 2) return;
  }
}

async function record({ id: contactListId, companyId }: ContactList, answers: Answers): Promise<void> {
  const list = await ContactList.findByPk(contactListId, forChange);
  if (!list) return;
  for (const [{ id, number: asked }, number] of answers) {
    // It may have been edited since.
    const item = await ContactListItem.findOne({ where: { id, contactListId, number: asked } });
    if (!item) continue;
    const numberKey = canonicalNumber(number ?? asked);
    const holder = await ContactListItem.findOne({ where: { companyId, contactListId, numberKey } });
    if (holder && holder.id !== id) await item.destroy();
    else
      await item.update(
        { number: number ?? asked, numberKey, isWhatsappValid: number !== null },
        { silent: true },
      );
  }
  await recountList(list);
}

/** A round that ran twice plans the next once. */
const planNextRound = (actor: Actor, ended: string, answered: number) =>
  transaction(async () => {
    const round = randomUUID();
    const ours = sql`company_id = ${actor.companyId}`;
    const taken = await query(
      sql`UPDATE list_checks SET round = ${round} WHERE ${ours} AND round = ${ended} RETURNING 1`,
    );
    if (taken.length === 0) return;
    if (answered === 0 && !(await nextList(actor)))
      return void (await query(sql`DELETE FROM list_checks WHERE ${ours}`));
    await scheduleJob(
      actor,
      checkListNumbers,
      { round },
      fromNow(answered * REST_PER_NUMBER || REST_WHILE_OFFLINE),
    );
  });
