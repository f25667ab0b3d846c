import {
  mergedFields,
  type Contact as ContactView,
  type FullContact,
  type Language,
} from '@balcao/contracts';
import type { Actor, UserActor } from '../access/index.ts';
import { query, sql, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { beforeRedirect, showContact } from './changeContact.ts';
import { contactJson } from './Contact.ts';
import { mergeContacts } from './mergeContacts.ts';
import { lockContact } from './profiles.ts';
import { announceContact } from './recogniseContact.ts';

const SUGGESTIONS = 20;

export const mergeByHand = (
  actor: UserActor,
  { keptId, absorbedId }: { keptId: number; absorbedId: number },
  language: Language,
): Promise<FullContact> =>
  transaction(async () => {
    const kept = await lockContact(actor, keptId);
    const absorbed = await lockContact(actor, absorbedId);
    // WhatsApp blocks a number, so a contact with two could not be unblocked whole.
    if (keptId === absorbedId || [kept, absorbed].some(({ isGroup, isBlocked }) => isGroup || isBlocked))
      throw new AppError('ERR_CONTACTS_NOT_MERGEABLE');
    await beforeRedirect.run({ actor, contactIds: [keptId, absorbedId] });

    const merged = mergedFields(kept, absorbed, language);
    await mergeContacts(actor, { kept, absorbed });
    announceContact(await kept.update(merged));
    return showContact(actor, keptId);
  });

/** Pairs that share an e-mail, then those that share a full name. The older of each comes first. */
export const listDuplicates = ({ companyId }: Actor) =>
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
