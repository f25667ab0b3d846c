import { mergedFields, mergeExtraFields } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { lockRecords, query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { IS_VERIFIED_NUMBER, primaryAddressOf, primaryIdentityChanged } from '../identities/index.ts';
import { Contact } from './Contact.ts';
import { publishContact } from './findOrCreateContact.ts';
import { mergeContacts } from './mergeContacts.ts';

/** A migration leaves this where two contacts held the two forms of a number, since merging takes every feature's help. */
export const mergeDuplicateContacts = defineJob<{ number: string }>({
  kind: 'oneOff',
  name: 'mergeDuplicateContacts',
  async run(actor, { number }) {
    const canonical = canonicalNumber(number);
    const forms = sql`identities
      WHERE company_id = ${actor.companyId} AND ${IS_VERIFIED_NUMBER} AND value IN (${number}, ${canonical})`;
    const [kept, absorbed] = await lockRecords(
      Contact,
      sql`id IN (SELECT contact_id FROM ${forms}) ORDER BY id`,
    );
    if (!kept) return;

    if (absorbed) {
      const { name, email, extraInfo } = mergedFields(
        kept,
        absorbed,
        (await readSettings(actor)).botLanguage,
      );
      // Replies must keep going where WhatsApp said that the customer is.
      const isOnlyConfirmed = (await primaryAddressOf(absorbed.id)) && !(await primaryAddressOf(kept.id));
      const reached = isOnlyConfirmed ? absorbed : kept;
      const fields = {
        name: name === kept.number ? reached.number : name,
        number: reached.number,
        email,
      };
      await mergeContacts(actor, { kept, absorbed }, reached);
      publishContact(
        await kept.update({ ...fields, extraInfo: mergeExtraFields(kept.extraInfo, extraInfo) }),
      );
    }
    const own = sql`${forms} AND contact_id = ${kept.id}`;
    await query(
      sql`DELETE FROM ${own} AND id <> (SELECT id FROM ${own} ORDER BY is_primary DESC, id LIMIT 1)`,
    );
    await query(sql`
      UPDATE identities SET value = ${canonical} WHERE contact_id = ${kept.id} AND id IN (SELECT id FROM ${own})`);
    await primaryIdentityChanged.run({ contactId: kept.id, formerIds: [] });
  },
});
