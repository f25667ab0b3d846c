import type { ConsentDraft, WithdrawalWay } from '@balcao/contracts';
import { personIdOf, type Actor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { extensionPoint, now } from '../../infra/runtime/index.ts';
import { Contact, lockContact, publishContact, type ContactMerge } from '../records/index.ts';
import type { TimelineReader } from './listContactEvents.ts';

/** Throw to refuse it. The contact is locked. */
export const beforeConsentGiven = extensionPoint<Contact>();

async function record(
  contact: Contact,
  isGiven: boolean,
  { how, note = '' }: { how: string; note?: string },
  userId?: number,
) {
  // The name, and not the id, so that it still says who noted it once they are gone.
  await query(sql`
    INSERT INTO consents (company_id, contact_id, is_given, how, note, user_name, created_at)
    VALUES (${contact.companyId}, ${contact.id}, ${isGiven}, ${how}, ${note}, coalesce((SELECT name FROM users WHERE id = ${userId}), ''), ${now()})`);
  publishContact(await contact.update({ consentedAt: isGiven ? now() : null }));
}

export const addConsent = (actor: Actor, contactId: number, draft: ConsentDraft) =>
  transaction(async () => {
    const contact = await lockContact(actor, contactId);
    await beforeConsentGiven.run(contact);
    await record(contact, true, draft, personIdOf(actor));
    return { consentedAt: contact.consentedAt as Date };
  });

export const withdrawConsent = (contact: Contact, how: WithdrawalWay, userId?: number): Promise<void> =>
  record(contact, false, { how }, userId);

export const consentEvents = ({ contactId }: TimelineReader) => ({
  consent: sql`
    SELECT id, created_at, how, note, CASE WHEN is_given THEN 'given' ELSE 'withdrawn' END, user_name, NULL
    FROM consents WHERE contact_id = ${contactId}`,
});

/** The latest word of either stands. */
export async function mergeConsentsOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE consents SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  const [latest] = await query<{ consentedAt: Date | null }>(sql`
    SELECT CASE WHEN is_given THEN created_at END AS consented_at FROM consents WHERE contact_id = ${kept.id} ORDER BY id DESC LIMIT 1`);
  if (latest) await kept.update(latest);
}

export const listConsents = (contactId: number) =>
  query(
    sql`SELECT is_given, how, note, user_name, created_at FROM consents WHERE contact_id = ${contactId} ORDER BY id`,
  );
export const hasWithdrawnConsentSince = async (contactId: number, instant: Date): Promise<boolean> =>
  (
    await query(
      sql`SELECT FROM consents WHERE contact_id = ${contactId} AND NOT is_given AND created_at >= ${instant}`,
    )
  ).length > 0;
