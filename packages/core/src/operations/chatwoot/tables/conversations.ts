import { MOST_CC, type Translated } from '@balcao/contracts';
import { identityNamesOf } from '../../../contacts/identities/index.ts';
import { query, sql, storableText, type Sql } from '../../../infra/database/index.ts';
import { now } from '../../../infra/runtime/index.ts';
import {
  joinTwinTickets,
  settleTickets,
  TICKET_TWIN,
  type Mapping,
  type Row,
  type Source,
} from '../../moveIn/index.ts';
import { addressOfLink, linkWithId } from '../addresses.ts';
import { destinationOf, type Inboxes } from '../inboxKinds.ts';
import { languageOf, LOCALE, memberOf } from '../joins.ts';
import { tagByName, type NamedTag } from './labels.ts';
import { addToTimelines, entryOf, sortTimelines } from './notes.ts';
import { lastActivityOf, RESOLVED, resolutionsIn, resolutionsOf } from './rounds.ts';

const SNOOZED = 3;

const PRIORITIES: Translated[] = [
  { pt: 'Prioridade baixa', en: 'Low priority', es: 'Prioridad baja' },
  { pt: 'Prioridade média', en: 'Medium priority', es: 'Prioridad media' },
  { pt: 'Prioridade alta', en: 'High priority', es: 'Prioridad alta' },
  { pt: 'Urgente', en: 'Urgent', es: 'Urgente' },
];

const WAS_OPEN: Translated = { pt: 'Aberta no Chatwoot', en: 'Open in Chatwoot', es: 'Abierta en Chatwoot' };

const UNREAD = `
  SELECT count(*) FROM messages WHERE t.status <> ${RESOLVED} AND conversation_id = t.id AND message_type = 0
    AND created_at > coalesce(t.agent_last_seen_at, '-infinity')`;

const ticketIdOf = ({ fate, fields }: Row) => Number(fate?.mergedInto ?? fields?.id);

/** An unresolved ticket needs a connection. */
function stateOf(row: Row, hasConnection: boolean) {
  const [status, userId, until] = [
    row.count('status'),
    row.idOf('assignee_id'),
    row.instant('snoozed_until'),
  ];
  const isCutOff = status !== RESOLVED && !hasConnection;
  if (isCutOff)
    row.change(`resolved, since it cannot be answered here, and tagged "${WAS_OPEN[languageOf(row)]}"`);
  const isClosed = status === RESOLVED || isCutOff;
  const isSnoozed = status === SNOOZED && !isClosed && !(until && until <= now());
  return {
    status: isClosed ? 'closed' : userId ? 'open' : 'pending',
    user_id: userId,
    closed_at: isCutOff ? now() : isClosed ? resolutionsOf(row).at(-1)?.at : null,
    is_snoozed: isSnoozed,
    snoozed_until: isSnoozed ? until : null,
    unread_messages: isClosed ? 0 : row.count('unread'),
  };
}

/** A team is a tag, since its queue would show the ticket to other people than its inbox did. */
function tagsOf(row: Row): NamedTag[] {
  const language = languageOf(row);
  const wasOpen = row.fields?.status === 'closed' && row.count('status') !== RESOLVED;
  return [
    row.text('team_id').trim(),
    PRIORITIES[row.number('priority') ?? -1]?.[language],
    wasOpen && WAS_OPEN[language],
  ].flatMap((name) => (name ? { companyId: row.companyId, ticketId: ticketIdOf(row), name } : []));
}

function entriesOf(row: Row) {
  const attributes = row.part('custom_attributes');
  const lines = attributes.columns.flatMap((name) =>
    attributes.text(name) ? `${name}: ${attributes.text(name)}` : [],
  );
  return [
    ...(lines.length > 0 ? [entryOf(row, ticketIdOf(row), lines.join('\n'))] : []),
    // Search finds the old number of a merged one there.
    ...(row.fate
      ? [{ ...entryOf(row, ticketIdOf(row), row.text('display_id')), kind: 'merged' as const }]
      : []),
  ];
}

/** Of two that became one, the later says who is answered. */
async function linkIdentities(rows: Row[], inboxes: Inboxes): Promise<void> {
  const links = new Map(
    rows.flatMap((row) => {
      const [name] = identityNamesOf(addressOfLink(row, inboxes, row.part('contact_inbox_id')));
      return name
        ? [[ticketIdOf(row), { ...name, id: ticketIdOf(row), company_id: row.companyId }] as const]
        : [];
    }),
  );
  await query(sql`
    UPDATE tickets SET identity_id = identities.id
    FROM json_populate_recordset(NULL::identities, ${JSON.stringify([...links.values()])}) AS link
      JOIN identities USING (company_id, kind, scope, value)
    WHERE tickets.id = link.id AND identities.is_verified AND identities.contact_id = tickets.contact_id`);
}

/** Replies go to all who got the latest mail that a person wrote. */
async function settleCopies(ours: Sql): Promise<void> {
  await query(sql`
    UPDATE tickets SET cc = ARRAY(
      SELECT DISTINCT copy FROM jsonb_array_elements_text((
        SELECT details -> 'cc' FROM messages
        WHERE ticket_id = tickets.id AND origin IN ('customer', 'agent') AND channel_id LIKE '<%>'
        ORDER BY sent_at DESC, id DESC LIMIT 1)) AS copy
      WHERE copy IS DISTINCT FROM (SELECT value FROM identities WHERE (contact_id, id) = (tickets.contact_id, tickets.identity_id))
        AND copy IS DISTINCT FROM (SELECT settings #>> '{email,address}' FROM connections WHERE id = tickets.connection_id)
      ORDER BY copy LIMIT ${MOST_CC})
    WHERE ${ours} AND thread <> ''`);
}

export const conversationsOf = (source: Source, inboxes: Inboxes): Mapping => ({
  table: 'conversations',
  into: 'tickets',
  needs: ['id', 'status', 'contact_id', 'inbox_id'],
  joins: {
    assignee_id: memberOf('t.assignee_id'),
    contact_inbox_id: linkWithId('t.contact_inbox_id'),
    unread: UNREAD,
    locale: LOCALE,
    ...resolutionsIn(source),
    ...(source.has('teams') && { team_id: 'SELECT name FROM teams WHERE id = t.team_id' }),
  },
  alsoReads: { tables: ['reporting_events'], columns: ['agent_last_seen_at'] },
  refers: { contact_id: 'contacts', inbox_id: 'inboxes', assignee_id: 'account_users' },
  owner: ['contact_id'],
  lends: ['company_id', 'contact_id', 'connection_id'],
  convert(row) {
    const [queue, inbox] = [row.parent('inbox_id'), inboxes.get(row.count('inbox_id'))];
    const [uuid, more] = [row.uuid(), row.part('additional_attributes')];
    const destination =
      inbox && destinationOf(row, inboxes, inbox, more.text('type') === 'instagram_direct_message');
    const isMail = destination?.channel === 'email';
    return {
      ...stateOf(row, destination !== undefined),
      uuid,
      protocol: row.text('display_id') || row.sourceId,
      origin: 'customer',
      contact_id: row.parent('contact_id').id,
      connection_id: destination?.connectionId ?? null,
      queue_id: queue.id,
      thread: isMail ? uuid : '',
      subject: isMail
        ? storableText(more.text('mail_subject').replace(/\s+/g, ' ').trim().slice(0, 255))
        : '',
      updated_at: lastActivityOf(row),
    };
  },
  twin: TICKET_TWIN,

  async afterInsert(rows) {
    await joinTwinTickets(rows);
    // A snoozed one must not hide its twin.
    const merged = rows.flatMap(({ fate }) => fate?.mergedInto ?? []);
    await query(
      sql`UPDATE tickets SET is_snoozed = false, snoozed_until = NULL WHERE id = ANY(${merged}) AND is_snoozed`,
    );
    await linkIdentities(rows, inboxes);
    await tagByName(rows.flatMap(tagsOf));
    await addToTimelines(rows.flatMap(entriesOf));
  },

  async settle(ours) {
    await settleTickets(ours);
    await settleCopies(ours);
    await sortTimelines(ours);
  },
});
