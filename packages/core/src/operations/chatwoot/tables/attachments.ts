import { locationBody, place, type ErrorCode, type MediaType } from '@balcao/contracts';
import type { MessageContent } from '../../../channels/transport/index.ts';
import { cardOf, contentOfCards, withCardsRead } from '../../../inbox/messages/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { cleanFileName, UNKNOWN_TYPE } from '../../../infra/files/index.ts';
import { Skip, type Fields, type Mapping, type Row } from '../../moveIn/index.ts';

/** Its `record_id` is the id of one of `attachments`. */
export const WITH_BLOBS = `active_storage_attachments AS attached
  JOIN active_storage_blobs AS blobs ON blobs.id = blob_id AND record_type = 'Attachment' AND attached.name = 'file'`;

/** By `file_type`. */
const KINDS = { location: 4, storyMention: 7, contact: 8 };
const SHOWN_AS: MediaType[] = ['image', 'audio', 'video'];

async function fileOf(row: Row): Promise<Fields> {
  const blob = row.part('blob');
  const file = await row.file('key', { name: blob.text('filename') });
  const [measured, transcript] = [blob.part('metadata'), row.part('meta').text('transcribed_text')];
  const media = {
    name: file?.name ?? cleanFileName(blob.text('filename')),
    mimeType: file?.mimeType ?? UNKNOWN_TYPE,
    size: file?.size ?? blob.count('byte_size'),
    width: measured.count('width') || undefined,
    height: measured.count('height') || undefined,
    seconds: measured.count('duration') || undefined,
  };
  const kind = row.count('file_type');
  const shared = kind > KINDS.location && SHOWN_AS.find((type) => media.mimeType.startsWith(type));
  return {
    media_type: SHOWN_AS[kind] ?? (shared || 'application'),
    details: { media, ...(transcript && { transcript }) },
    file_id: file,
    failure: file ? null : ('ERR_MEDIA_NOT_IMPORTED' satisfies ErrorCode),
  };
}

async function contentOf(row: Row): Promise<MessageContent> {
  const [kind, title] = [row.count('file_type'), row.text('fallback_title').trim()];
  const { data: location } = place.safeParse({
    latitude: row.number('coordinates_lat'),
    longitude: row.number('coordinates_long'),
    name: title.slice(0, 200).toWellFormed() || undefined,
  });
  if (kind === KINDS.location && location)
    return { mediaType: 'locationMessage', body: locationBody(location), details: { location } };
  if (kind === KINDS.contact) {
    const more = row.part('meta');
    const name = ['firstName', 'first_name', 'lastName', 'last_name']
      .map((part) => more.text(part))
      .filter(Boolean);
    return withCardsRead(row, contentOfCards([cardOf(name.join(' '), [{ written: title }])]));
  }
  const body = [title, row.text('external_url')].filter(Boolean).join('\n');
  if (!body) row.change('it has nothing that can be shown');
  return { mediaType: body ? 'chat' : 'unsupported', body };
}

/** Here a message holds one thing. Its first file joins it, and each further one is a message after it. */
export const attachments: Mapping = {
  table: 'attachments',
  needs: ['id', 'message_id', 'file_type'],
  joins: {
    blob: `SELECT row_to_json(blobs) FROM ${WITH_BLOBS} WHERE record_id = t.id ORDER BY blob_id DESC LIMIT 1`,
    key: `SELECT key FROM ${WITH_BLOBS} WHERE record_id = t.id ORDER BY blob_id DESC LIMIT 1`,
    is_first: 'NOT EXISTS (SELECT FROM attachments WHERE message_id = t.message_id AND id < t.id)',
    message: `SELECT json_build_object('private', private, 'has_text', trim(content) <> '') FROM messages WHERE id = t.message_id`,
  },
  alsoReads: { tables: ['active_storage_blobs'] },
  refers: { message_id: 'messages' },
  async convert(row) {
    const message = row.part('message');
    if (message.flag('private')) throw new Skip('it is in a private note, which keeps only its name');
    const part = { id: row.parent('message_id').id, turn: row.count('id'), joins: row.flag('is_first') };
    // Meta does not let a story be kept.
    if (row.text('key') && row.count('file_type') !== KINDS.storyMention)
      return { ...part, ...(await fileOf(row)) };
    const { mediaType, body, details = {} } = await contentOf(row);
    return { ...part, joins: part.joins && !message.flag('has_text'), media_type: mediaType, body, details };
  },

  async afterInsert(rows) {
    const parts = sql`json_to_recordset(${JSON.stringify(rows.map(({ fields }) => fields))}) AS part (
      id bigint, turn bigint, joins boolean, media_type text, body text, details jsonb, file_id bigint, failure text)`;
    // A signed-in visitor reads the messages whose ids name them.
    const channelId = sql`CASE WHEN channel_id LIKE 'site:%' THEN channel_id || '-' || turn END`;
    const same = sql`company_id, ticket_id, connection_id, from_me, origin, contact_id, user_id, ack, sent_at, created_at, updated_at`;
    await query(sql`
      INSERT INTO messages (${same}, channel_id, media_type, body, details, file_id, failure)
      SELECT ${same}, ${channelId},
        part.media_type, coalesce(part.body, ''), part.details, part.file_id, coalesce(part.failure, CASE WHEN ack < 0 THEN messages.failure END)
      FROM ${parts} JOIN messages USING (id) WHERE NOT joins ORDER BY turn`);
    await query(sql`
      UPDATE messages SET media_type = part.media_type, body = coalesce(part.body, messages.body), file_id = part.file_id,
        details = messages.details || part.details, failure = coalesce(messages.failure, part.failure)
      FROM ${parts} WHERE messages.id = part.id AND joins`);
  },
};

/** Accounts for the files that are no message's. */
export const otherFiles: Mapping = {
  table: 'active_storage_attachments',
  needs: ['record_type', 'name'],
  alsoReads: { columns: ['name', 'record_id', 'blob_id'] },
  convert(row) {
    const owner = row.text('record_type');
    if (owner !== 'Attachment') throw new Skip(`it is no message's file (${owner}, ${row.text('name')})`);
  },
};
