import { Readable } from 'node:stream';
import { fullContact } from '@balcao/contracts';
import { ZipFile } from 'yazl';
import { exportRefusedRowsOf } from '../../contacts/imports/index.ts';
import { findContact, showContact, type Contact } from '../../contacts/records/index.ts';
import { listConsents } from '../../contacts/timeline/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { idsInBatches, query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readFile, type StoredFile } from '../../infra/files/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { hasHiddenTickets } from '../tickets/index.ts';

/** For a feature that keeps something about a contact: each section that it adds becomes a JSON file. */
export const contactExporting = extensionPoint<{ contact: Contact; sections: Record<string, unknown> }>();

/** A condition on `messages`: the contact's conversations, and what they wrote in groups. */
export const messagesAbout = (contactId: number): Sql => sql`messages.id IN (
  SELECT messages.id FROM tickets JOIN messages ON ticket_id = tickets.id WHERE tickets.contact_id = ${contactId}
  UNION SELECT id FROM messages WHERE contact_id = ${contactId})`;

/** A file's place in the archive. Its id keeps two of one name apart. */
const entryName = sql`'media/' || files.id || '-' || regexp_replace(files.name, '[<>:"|?*]', '_', 'g')`;

/** A ZIP that is written as it is read, so that no history has to fit in memory. */
export async function exportContact(actor: UserActor, id: number): Promise<Readable> {
  const contact = await findContact(actor, id);
  if (await hasHiddenTickets(actor, id)) throw new AppError('ERR_HIDDEN_TICKET');
  const names = await queryOne(sql`
    SELECT ARRAY(SELECT name FROM tags WHERE id = ANY(${contact.tagIds}) ORDER BY id) AS tags,
      (SELECT name FROM users WHERE id = ${contact.ownerId}) AS owner, (SELECT name FROM stores WHERE id = ${contact.storeId}) AS store`);
  const sections = {
    contact: {
      ...fullContact.parse(await showContact(actor, id)),
      ...names,
      consents: await listConsents(id),
    },
    tickets: await ticketsOf(id),
  };
  const refusedRows = await exportRefusedRowsOf(contact);
  if (refusedRows.length > 0) Object.assign(sections, { 'refused-rows': refusedRows });
  await contactExporting.run({ contact, sections });
  const files = await query<StoredFile & { entry: string }>(sql`
    SELECT company_id, path, ${entryName} AS entry FROM files WHERE id IN (
      SELECT file_id FROM messages WHERE ${messagesAbout(id)} UNION SELECT ${contact.pictureId}::bigint)`);

  const zip = new ZipFile();
  const archive = zip.outputStream as Readable;
  const fail = (error: Error) => archive.destroy(error);
  zip.on('error', fail);
  const addStream = (name: string, compress: boolean, open: () => Promise<Readable> | Readable) =>
    zip.addReadStreamLazy(name, { compress }, (give) => {
      Promise.try(open).then((bytes) => {
        archive.once('close', () => bytes.destroy());
        give(null, bytes.on('error', fail));
      }, fail);
    });
  archive.setMaxListeners(0);

  for (const [name, content] of Object.entries(sections))
    zip.addBuffer(Buffer.from(JSON.stringify(content, null, 2)), `${name}.json`);
  addStream('messages.json', true, () => Readable.from(messagesAsJson(id), { objectMode: false }));
  for (const file of files) addStream(file.entry, false, () => readFile(file));
  zip.end();
  return archive;
}

const ticketsOf = (contactId: number) =>
  query(sql`
    SELECT protocol, subject, cc, status, created_at, closed_at,
      (SELECT name FROM queues WHERE id = queue_id) AS queue,
      (SELECT name FROM users WHERE id = user_id) AS agent,
      ARRAY(SELECT name FROM ticket_tags JOIN tags ON id = tag_id WHERE ticket_id = tickets.id ORDER BY id) AS tags,
      to_json(ARRAY(
        SELECT json_build_object('kind', kind, 'text', text, 'at', created_at)
        FROM ticket_events WHERE ticket_id = tickets.id ORDER BY id)) AS events
    FROM tickets WHERE contact_id = ${contactId} ORDER BY id`);

async function* messagesAsJson(contactId: number): AsyncGenerator<string> {
  yield '[';
  const weighed = sql`
    SELECT id, octet_length(body) + octet_length(details::text) + 200 AS bytes FROM messages WHERE ${messagesAbout(contactId)}`;
  let comma = '';
  for await (const ids of idsInBatches(weighed)) {
    const page = await query(sql`
      SELECT messages.id, protocol, sent_at, from_me AS from_company, media_type, body, is_deleted,
        details - 'quote' AS details, ${entryName} AS file
      FROM messages JOIN tickets ON tickets.id = ticket_id LEFT JOIN files ON files.id = file_id
      WHERE messages.id = ANY(${ids}) ORDER BY messages.id`);
    if (page.length === 0) continue;
    yield comma + page.map((message) => `\n${JSON.stringify(message)}`).join(',');
    comma = ',';
  }
  yield '\n]\n';
}
