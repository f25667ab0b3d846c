import { Ack, type ErrorCode } from '@balcao/contracts';
import type { Address, PastMessage, Source } from '../../channels/transport/index.ts';
import { identityKeysOf } from '../../contacts/identities/index.ts';
import { findContactByAddress, findOrCreateContact, type Contact } from '../../contacts/records/index.ts';
import { Message, quoteFromChannel, saveMessage, type Reaction } from '../../inbox/messages/index.ts';
import type { Conversation } from '../../inbox/tickets/index.ts';
import { amongTexts, lockRecords, prepared, query, sql, type Sql } from '../../infra/database/index.ts';
import { MINUTE, now } from '../../infra/runtime/index.ts';
import type { Placement } from './pastTickets.ts';

const keyOf = ({ channelId, fromMe }: Pick<PastMessage, 'channelId' | 'fromMe'>) => `${fromMe} ${channelId}`;

/** One look-up for each id. Asked for all at once, the planner reads the whole of a connection that it still takes for empty. */
const byChannelId = (connectionId: number, channelId: Sql) =>
  sql`LATERAL (SELECT * FROM messages WHERE connection_id = ${connectionId} AND channel_id = ${channelId} OFFSET 0)`;

const soughtOf = (messages: PastMessage[]) =>
  sql`unnest(${messages.map(({ channelId }) => channelId)}::text[]) AS sought (id)`;

/** How far from the time that another system stored a message the phone may have it. */
const LEEWAY = 2 * MINUTE;

/** The same number may have been here as another connection, or as one that was deleted since. */
export async function withoutKnown(
  { contactId, connectionId }: Conversation,
  messages: PastMessage[],
): Promise<PastMessage[]> {
  const times = messages.map(({ sentAt }) => sentAt.getTime());
  const [since, until] = [new Date(Math.min(...times) - LEEWAY), new Date(Math.max(...times) + LEEWAY)];
  const known = await query<{ channelId: string; fromMe: boolean; sentAt: Date | null }>(
    prepared(sql`
      SELECT channel_id, from_me, NULL::timestamptz AS sent_at FROM ${soughtOf(messages)}, ${byChannelId(connectionId, sql`sought.id`)} AS here
      UNION ALL
      SELECT channel_id, from_me, NULL FROM tickets,
        LATERAL (SELECT channel_id, from_me FROM messages WHERE ticket_id = tickets.id OFFSET 0) AS elsewhere
      WHERE contact_id = ${contactId} AND connection_id IS DISTINCT FROM ${connectionId}
        AND channel_id ${amongTexts(messages.map(({ channelId }) => channelId))}
      UNION ALL
      SELECT '', from_me, sent_at FROM tickets, LATERAL (
        SELECT from_me, sent_at FROM messages
        WHERE ticket_id = tickets.id AND sent_at BETWEEN ${since} AND ${until} AND channel_id IS NULL AND ack >= ${Ack.sent} OFFSET 0) AS unnamed
      WHERE contact_id = ${contactId} AND connection_id = ${connectionId}`),
  );
  const seen = new Set(known.map(keyOf));
  // What was imported without its WhatsApp id is known only by its side and its time.
  const wasImported = ({ fromMe, sentAt }: PastMessage) =>
    known.some(
      (one) =>
        one.sentAt && one.fromMe === fromMe && Math.abs(one.sentAt.getTime() - sentAt.getTime()) <= LEEWAY,
    );
  return messages.filter(
    (message) => !wasImported(message) && !seen.has(keyOf(message)) && seen.add(keyOf(message)),
  );
}

/** The phone has read what could not be decrypted here. */
export async function fillStubs(connectionId: number, messages: PastMessage[]): Promise<void> {
  const stubs = await lockRecords(
    Message,
    sql`id = ANY(ARRAY(
      SELECT here.id FROM ${soughtOf(messages)}, ${byChannelId(connectionId, sql`sought.id`)} AS here
      WHERE media_type = 'ciphertext')) AND media_type = 'ciphertext' ORDER BY id`,
  );
  for (const stub of stubs) {
    const past = messages.find(
      ({ channelId, fromMe }) => channelId === stub.channelId && fromMe === stub.fromMe,
    );
    if (past)
      await saveMessage(stub, {
        ...past.content,
        details: detailsOf(past),
        failure: failureOf(past),
        raw: past.raw,
      });
  }
}

const detailsOf = ({ content, quote }: PastMessage) => ({
  ...content.details,
  quote: quote && quoteFromChannel(quote),
  fromHistory: true,
});

const failureOf = ({ content }: PastMessage): ErrorCode | null =>
  content.details?.media ? 'ERR_MEDIA_ON_PHONE' : null;

export async function storeMessages(source: Source, contact: Contact, placed: Placement): Promise<void> {
  const { companyId, connectionId } = source;
  const writerOf = writersIn(source, contact);
  const rows = [];
  for (const [ticket, messages] of placed) {
    for (const message of messages) {
      const { channelId, fromMe, content, sentAt, isEdited } = message;
      rows.push({
        ticket_id: ticket.id,
        channel_id: channelId,
        from_me: fromMe,
        origin: fromMe ? 'phone' : 'customer',
        contact_id: fromMe ? null : (await writerOf(message)).id,
        body: content.body,
        media_type: content.mediaType,
        details: detailsOf(message),
        reactions: await reactionsTo(source, message),
        // Or opening the ticket would send blue ticks for months of messages.
        ack: fromMe ? message.ack : Ack.read,
        failure: failureOf(message),
        raw: `\\x${message.raw.toString('hex')}`,
        sent_at: sentAt,
        edited_at: isEdited ? sentAt : null,
      });
    }
  }
  const columns = sql`ticket_id, channel_id, from_me, origin, contact_id, body, media_type, details, reactions, ack, failure, raw, sent_at, edited_at`;
  await query(
    prepared(sql`
      INSERT INTO messages (company_id, connection_id, created_at, updated_at, ${columns})
      SELECT ${companyId}, ${connectionId}, ${now()}, ${now()}, ${columns}
      FROM json_populate_recordset(NULL::messages, ${JSON.stringify(rows)}) ON CONFLICT DO NOTHING`),
  );
  await linkQuotes({ contactId: contact.id, connectionId }, [...placed.values()].flat());
}

/** In a group, each writer is a contact too. */
function writersIn(source: Source, contact: Contact): (message: PastMessage) => Promise<Contact> {
  const { connectionId } = source;
  const writers = new Map<string, Contact>();
  return async ({ author: address, authorName: name }) => {
    if (!address) return contact;
    const key = identityKeysOf(address).join();
    const writer =
      writers.get(key) ??
      (await findOrCreateContact(source, { address, name, connectionId, isConfirmed: true, isQuiet: true }));
    writers.set(key, writer);
    return writer;
  };
}

async function reactionsTo(source: Source, { reactions }: PastMessage): Promise<Reaction[]> {
  const reactorAt = (address?: Address) => (address ? findContactByAddress(source, address) : undefined);
  const known: Reaction[] = [];
  for (const { author, emoji, at } of reactions) {
    const by = await reactorAt(author);
    if (by !== null) known.push({ contactId: by?.id ?? null, fromMe: !by, name: by?.name ?? '', emoji, at });
  }
  return known;
}

async function linkQuotes({ contactId, connectionId }: Conversation, messages: PastMessage[]): Promise<void> {
  const replies = messages.filter(({ quote }) => quote);
  if (replies.length === 0) return;
  await query(sql`
    UPDATE messages SET quoted_id = quoted.id, details = messages.details - 'quote'
    FROM unnest(${replies.map(({ channelId }) => channelId)}::text[], ${replies.map(({ quote }) => quote?.channelId)}::text[])
        AS pairs (reply_id, quoted_id),
      ${byChannelId(connectionId, sql`pairs.reply_id`)} AS reply,
      ${byChannelId(connectionId, sql`pairs.quoted_id`)} AS quoted
    WHERE messages.id = reply.id AND (SELECT contact_id FROM tickets WHERE id = quoted.ticket_id) = ${contactId}`);
}
