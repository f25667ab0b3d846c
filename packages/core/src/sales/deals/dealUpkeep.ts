import type { AffectedRows, Removal, Use } from '../../accounts/crud/index.ts';
import { Seller } from '../../accounts/stores/index.ts';
import { User } from '../../accounts/users/index.ts';
import { Contact, type ContactMerge } from '../../contacts/records/index.ts';
import type { TimelineReader } from '../../contacts/timeline/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, Sql, sql } from '../../infra/database/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { dealsVisibleTo } from './dealVisibility.ts';
import { sellerOfUser } from './saveDeal.ts';

// What becomes of deals when their contact, owner or seller goes. The report's figures stay as they were.

export async function keepDealsOfContact({ id }: Contact): Promise<void> {
  await query(
    sql`UPDATE deals SET title = '', next_step = '', next_step_on = NULL, click_id = NULL, external_id = NULL WHERE contact_id = ${id}`,
  );
}

export async function mergeDealsOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE deals SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
}

export async function exportDealsOf({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}): Promise<void> {
  const deals = await query(sql`
    SELECT external_id, title, value, items, status, lost_reason, next_step, origin, origin_name, click_id, created_at, decided_at
    FROM deals WHERE contact_id = ${contact.id} ORDER BY id`);
  if (deals.length > 0) sections.deals = deals;
}

export const dealTimeline = ({ actor, contactId }: TimelineReader) => ({
  deal: sql`
    SELECT id, created_at, title, value::text, status, (SELECT name FROM users WHERE id = owner_id), NULL
    FROM deals WHERE contact_id = ${contactId} AND ${dealsVisibleTo(actor)}`,
});

/** Open deals pass to whoever disables or deletes their owner. */
export async function handOverDeals({ actor, user }: { actor: UserActor; user: User }): Promise<void> {
  const passed = await query(sql`
    UPDATE deals SET owner_id = ${actor.userId}, seller_id = ${(await sellerOfUser(actor, actor.userId))?.sellerId}
    WHERE owner_id = ${user.id} AND status = 'open' RETURNING id`);
  if (passed.length > 0) askToRefetch(actor.companyId);
}

export async function keepNameOfOwner({ id, name }: User): Promise<void> {
  await query(sql`UPDATE deals SET former_owner = ${name} WHERE owner_id = ${id}`);
}

export const dealsOfSeller = async ({ id, companyId }: Seller): Promise<Use> => ({
  wording: { pt: 'negócios ({count})', en: 'deals ({count})', es: 'negocios ({count})' },
  rows: sql`SELECT title AS name FROM deals WHERE company_id = ${companyId} AND seller_id = ${id}`,
});

export async function previewDealRemoval({ kind, id }: Removal): Promise<AffectedRows> {
  const among = (condition: Sql) => sql`SELECT NULL::text AS name FROM deals WHERE ${condition}`;
  if (kind === 'contact') return { dealsKept: among(sql`contact_id = ${id}`) };
  return kind === 'user' ? { dealsHandedOver: among(sql`owner_id = ${id} AND status = 'open'`) } : {};
}
