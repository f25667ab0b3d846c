import { can, type BulkChange, type BulkRequest, type FieldValue } from '@balcao/contracts';
import { assertOwned } from '../../accounts/crud/index.ts';
import { readMember } from '../../accounts/roles/index.ts';
import { authorize, type Actor, type Member, type UserActor } from '../../infra/access/index.ts';
import { query, Sql, sql, transaction, withSavepoint } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJobs } from '../../infra/jobs/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { readFields } from '../fields/index.ts';
import { Contact, deleteContact, readGivenValues } from '../records/index.ts';
import { contactsMeeting } from './findContacts.ts';

/** Deleting takes a contact's tickets along, so far fewer go at a time. */
const AT_A_TIME = { changed: 1000, deleted: 20 };

type Change =
  | Exclude<BulkChange, { action: 'setField' }>
  | { action: 'setField'; values: Record<number, FieldValue | null> };

interface Part {
  userId: number;
  change: Change;
  ids: number[];
  isLast: boolean;
}

/** It acts on those that match now, which are those that the user was shown. */
export async function changeManyContacts(
  actor: UserActor,
  { change: asked, isAll: _isAll, ...criteria }: BulkRequest,
) {
  if (!criteria.ids) authorize(actor, 'contacts.changeAll');
  if (asked.action === 'delete') authorize(actor, 'contacts.delete');
  const { companyId, userId } = actor;
  if (criteria.ids && (await Contact.count({ where: { companyId, id: criteria.ids } })) < criteria.ids.length)
    throw new AppError('ERR_NO_CONTACT_FOUND');
  const change = await checked(actor, asked);
  const size = change.action === 'delete' && criteria.ids ? AT_A_TIME.deleted : AT_A_TIME.changed;
  const parts = await query<{ ids: number[] }>(sql`
    SELECT json_agg(id ORDER BY id) AS ids FROM (
      SELECT id, (row_number() OVER (ORDER BY id) - 1) / ${size} AS part FROM ${(await contactsMeeting(actor, criteria)).ids}) AS matches
    GROUP BY part ORDER BY part`);

  const count = parts.reduce((sum, { ids }) => sum + ids.length, 0);
  const isDone = count <= (change.action === 'delete' ? AT_A_TIME.deleted : AT_A_TIME.changed);
  const work = parts.map(({ ids }, place) => ({ userId, change, ids, isLast: place === parts.length - 1 }));
  if (!isDone) await scheduleJobs(actor, changeContacts, work);
  else if (work[0]) await changePart(actor, work[0]);
  return { count, isDone };
}

async function checked(actor: Actor, change: BulkChange): Promise<Change> {
  if (change.action === 'setField')
    return {
      action: 'setField',
      values: readGivenValues(await readFields(actor), { [change.key]: change.value }),
    };
  if (change.action !== 'delete') await assertOwned(actor, change);
  return change;
}

/** What was deleted while the change waited is given to nobody. */
function assignmentOf(change: Exclude<Change, { action: 'delete' }>): Sql {
  switch (change.action) {
    case 'tag':
      return sql`tag_ids = array_remove(tag_ids, ${change.tagId}) || ARRAY(SELECT id FROM tags WHERE id = ${change.tagId})`;
    case 'untag':
      return sql`tag_ids = array_remove(tag_ids, ${change.tagId})`;
    case 'setOwner':
      return sql`owner_id = (SELECT id FROM users WHERE id = ${change.ownerId})`;
    case 'setStore':
      return sql`store_id = (SELECT id FROM stores WHERE id = ${change.storeId})`;
    case 'setField':
      return sql`fields = jsonb_strip_nulls(fields || ${JSON.stringify(change.values)})`;
  }
}

async function changePart(
  actor: Actor,
  { userId, change, ids, isLast }: Part,
  signal?: AbortSignal,
): Promise<void> {
  const { companyId } = actor;
  if (change.action === 'delete') {
    const member = await readMember(actor, userId);
    for (const id of member && can(member, 'contacts.delete') ? ids : []) {
      signal?.throwIfAborted();
      await transaction(() => withSavepoint(() => deleteContact(member as Member, id))).catch(
        (error: unknown) => {
          if (!(error instanceof AppError)) throw error;
        },
      );
    }
  } else {
    await query(sql`
      UPDATE contacts SET ${assignmentOf(change)}, updated_at = ${now()}
      WHERE id IN (SELECT id FROM contacts WHERE company_id = ${companyId} AND id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE)`);
  }
  if (isLast) askToRefetch(companyId);
}

export const changeContacts = defineJob<Part>({
  kind: 'external',
  name: 'changeContacts',
  atOnce: 2,
  perCompany: 1,
  tries: 10,
  run: changePart,
});
