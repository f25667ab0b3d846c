import {
  mergedFields,
  mergeExtraFields,
  type Contact as ContactView,
  type Language,
} from '@balcao/contracts';
import { recordAuditEntry } from '../../accounts/audit/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { primaryAddressOf, readAccounts } from '../identities/index.ts';
import { beforeContactsAltered, showContact, type ContactRecord } from './changeContact.ts';
import { contactJson } from './Contact.ts';
import { lockContact } from './findContact.ts';
import { publishContact } from './findOrCreateContact.ts';
import { mergeContacts } from './mergeContacts.ts';

const SUGGESTIONS = 20;

export const mergeByHand = (
  actor: UserActor,
  { keptId, absorbedId }: { keptId: number; absorbedId: number },
  language: Language,
): Promise<ContactRecord> =>
  transaction(async () => {
    const kept = await lockContact(actor, keptId);
    const absorbed = await lockContact(actor, absorbedId);
    // WhatsApp blocks a number, so a contact with two could not be unblocked whole.
    if (keptId === absorbedId || [kept, absorbed].some(({ isGroup, isBlocked }) => isGroup || isBlocked))
      throw new AppError('ERR_CONTACTS_NOT_MERGEABLE');
    await beforeContactsAltered.run({ actor, contactIds: [keptId, absorbedId] });
    await recordAuditEntry(actor, {
      kind: 'change',
      action: 'contacts.merge',
      subject: `#${keptId} + #${absorbedId}`,
    });

    const merged = mergedFields(kept, absorbed, language);
    const mergedNumbers = [kept, absorbed].map((each) => each.mergedNumbers || each.number).join(' ');
    const { number } = absorbed;
    const isReachable = number || (await primaryAddressOf(absorbedId));
    const isElsewhere = isReachable && (await lastWriterOf([keptId, absorbedId])) === absorbedId;
    await mergeContacts(actor, { kept, absorbed }, isElsewhere ? absorbed : undefined);
    publishContact(
      await kept.update({
        ...merged,
        extraInfo: mergeExtraFields(kept.extraInfo, merged.extraInfo),
        mergedNumbers,
        ...(isElsewhere && { number: number || merged.number }),
      }),
    );
    return showContact(actor, keptId);
  });

/** Replies go to the number from which the person last wrote. */
async function lastWriterOf(ids: number[]): Promise<number | undefined> {
  const [last] = await query<{ contactId: number }>(
    sql`SELECT contact_id FROM messages WHERE contact_id = ANY(${ids}) ORDER BY sent_at DESC, id DESC LIMIT 1`,
  );
  return last?.contactId;
}

export async function listDuplicates(actor: Actor) {
  const pairs = await likelyPairs(actor);
  const withAccounts = await readAccounts(pairs.flatMap(({ kept, absorbed }) => [kept.id, absorbed.id]));
  return pairs.map(({ kept, absorbed }) => ({ kept: withAccounts(kept), absorbed: withAccounts(absorbed) }));
}

/** Pairs that share an e-mail, then those that share a full name. The older of each comes first. */
const likelyPairs = ({ companyId }: Actor) =>
  query<{ kept: ContactView; absorbed: ContactView }>(sql`
    WITH clues AS (
      SELECT id, clue, rank FROM contacts,
        LATERAL (VALUES (nullif(email, ''), 1), (CASE WHEN name LIKE '% %' THEN fold(name) END, 2)) AS known (clue, rank)
      WHERE company_id = ${companyId} AND NOT is_group AND NOT is_blocked AND clue IS NOT NULL
    ), pairs AS (
      SELECT min(id) AS older, max(id) AS newer, rank FROM clues GROUP BY clue, rank HAVING count(*) > 1
    ), likeliest AS (
      SELECT older, newer FROM pairs GROUP BY older, newer ORDER BY count(*) DESC, min(rank), newer DESC LIMIT ${SUGGESTIONS}
    )
    SELECT (SELECT ${contactJson} FROM contacts WHERE id = older) AS kept,
      (SELECT ${contactJson} FROM contacts WHERE id = newer) AS absorbed
    FROM likeliest`);
