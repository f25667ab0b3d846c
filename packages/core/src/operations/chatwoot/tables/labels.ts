import { query, sql } from '../../../infra/database/index.ts';
import { now } from '../../../infra/runtime/index.ts';
import { anyColor, colorOf, Skip, TAG_TWIN, tagContact, type Mapping } from '../../moveIn/index.ts';

export const labels: Mapping = {
  table: 'labels',
  into: 'tags',
  needs: ['id', 'title'],
  convert: (row) => ({ name: row.text('title').trim() || row.sourceId, color: colorOf(row) }),
  twin: TAG_TWIN,
};

/** A tag's name is shared by all accounts, and each has its own label for it. */
const LABEL = `
  SELECT min(labels.id) FROM labels JOIN tags ON lower(tags.name) = lower(title) AND tags.id = t.tag_id
  WHERE account_id = CASE t.taggable_type
    WHEN 'Contact' THEN (SELECT account_id FROM contacts WHERE id = t.taggable_id)
    ELSE (SELECT account_id FROM conversations WHERE id = t.taggable_id) END`;

export const taggings: Mapping = {
  table: 'taggings',
  into: 'ticket_tags',
  needs: ['tag_id', 'taggable_type', 'taggable_id'],
  key: ['ticket_id', 'tag_id'],
  joins: {
    conversation_id: `CASE t.taggable_type WHEN 'Conversation' THEN t.taggable_id END`,
    contact_id: `CASE t.taggable_type WHEN 'Contact' THEN t.taggable_id END`,
    label_id: LABEL,
  },
  alsoReads: { tables: ['tags'], columns: ['tag_id', 'taggable_type', 'taggable_id'] },
  refers: { conversation_id: 'conversations', contact_id: 'contacts', label_id: 'labels' },
  owner: ['label_id'],
  convert(row) {
    const { id } = row.parent('label_id');
    if (row.value('contact_id')) return tagContact(row, row.parent('contact_id').id, id);
    if (!row.value('conversation_id')) throw new Skip('it is of neither a conversation nor a contact');
    return { ticket_id: row.parent('conversation_id').id, tag_id: id };
  },
};

export interface NamedTag {
  companyId: number;
  ticketId: number;
  name: string;
}

/** Makes the tags that are lacking. */
export async function tagByName(wanted: NamedTag[]): Promise<void> {
  if (wanted.length === 0) return;
  const given = sql`json_to_recordset(${JSON.stringify(wanted)}) AS given ("companyId" bigint, "ticketId" bigint, name text)`;
  const isNamed = sql`tags.company_id = "companyId" AND fold(tags.name) = fold(given.name)`;
  await query(sql`
    INSERT INTO tags (company_id, name, color, created_at, updated_at)
    SELECT DISTINCT "companyId", name, ${anyColor()}::text, ${now()}::timestamptz, ${now()}::timestamptz FROM ${given}
    WHERE NOT EXISTS (SELECT FROM tags WHERE ${isNamed}) ON CONFLICT DO NOTHING`);
  await query(sql`
    INSERT INTO ticket_tags (company_id, ticket_id, tag_id)
    SELECT company_id, "ticketId", tags.id FROM ${given} JOIN tags ON ${isNamed} ON CONFLICT DO NOTHING`);
}
