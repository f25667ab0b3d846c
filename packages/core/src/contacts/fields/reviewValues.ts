import { isDeepStrictEqual } from 'node:util';
import type { FieldType } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { readFields } from './ContactField.ts';
import { valueReviewer, type ValueHolder } from './storedValues.ts';

const BATCH = 500;

interface Review {
  /** The contacts that have a value in this field. Without it, those with other information, which a new field may take. */
  fieldId?: number;
  formerType?: FieldType;
  after?: number;
}

/** Gives the id to go on after, or nothing at the end. */
async function reviewBatch(
  actor: Actor,
  { fieldId, formerType, after = 0 }: Review,
): Promise<number | undefined> {
  const contacts = await query<ValueHolder & { id: number }>(sql`
    SELECT id, fields, extra_info FROM contacts
    WHERE company_id = ${actor.companyId} AND id > ${after} AND ${fieldId ? sql`fields ? ${String(fieldId)}` : sql`extra_info <> '[]'`}
    ORDER BY id LIMIT ${BATCH} FOR NO KEY UPDATE`);
  const review = valueReviewer(await readFields(actor), (await readSettings(actor)).botLanguage, {
    fieldId,
    formerType,
  });
  const changed = contacts.flatMap((before) => {
    const reviewed = { id: before.id, ...review(before) };
    return isDeepStrictEqual(reviewed, before) ? [] : reviewed;
  });
  await query(sql`
    UPDATE contacts SET fields = given.fields, extra_info = "extraInfo"
    FROM jsonb_to_recordset(${JSON.stringify(changed)}) AS given (id bigint, fields jsonb, "extraInfo" jsonb) WHERE contacts.id = given.id`);
  return contacts.length === BATCH ? contacts.at(-1)?.id : undefined;
}

export async function reviewAllValues(
  actor: Actor,
  { after, ...wanted }: Review = {},
  signal?: AbortSignal,
): Promise<void> {
  do {
    signal?.throwIfAborted();
    const review = { ...wanted, after };
    after = await transaction(() => reviewBatch(actor, review));
  } while (after);
}

export const reviewValues = defineJob<Review>({
  kind: 'external',
  name: 'reviewValues',
  atOnce: 1,
  tries: 20,
  async run(actor, review, signal) {
    await reviewAllValues(actor, review, signal);
    askToRefetch(actor.companyId);
  },
});

/** A small company's values are all done at once. Until a large one's are, the rest read as values that do not fit. */
export async function startReview(actor: Actor, review: Review = {}): Promise<void> {
  const after = await reviewBatch(actor, review);
  if (after) await scheduleJob(actor, reviewValues, { ...review, after });
}
