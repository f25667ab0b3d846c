// Fills an empty database and a folder with a model-made Chatwoot install, to measure import-chatwoot.
//   node tests/bench/chatwoot.ts <database url> <storage folder> [messages]
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';

const [url, folder, total = '100000'] = process.argv.slice(2);
const messages = Number(total);
const WORDS =
  'bom dia tarde obrigado quero saber **preço** moto revisão parcela entrega amanhã boleto pedido pronto troca garantia loja endereço horário peça orçamento';

const client = new pg.Client(url);
await client.connect();
for (const name of ['schema', 'defaults'])
  await client.query(fs.readFileSync(new URL(`../operations/chatwoot/${name}.sql`, import.meta.url), 'utf8'));
await client.query(`
  INSERT INTO accounts (id, name) VALUES (1, 'Bench');
  INSERT INTO inboxes (id, name, channel_type) VALUES (1, 'Loja', 'Channel::Api');
  INSERT INTO users (id, name, email) SELECT n, 'Agente ' || n, n || '@example.test' FROM generate_series(1, 20) AS n;
  INSERT INTO account_users (user_id, role) SELECT id, 0 FROM users;
  INSERT INTO contacts (id, name, phone_number)
    SELECT n, 'Cliente ' || n, '+' || 5511980000000 + n FROM generate_series(1, ${Math.ceil(messages / 20)}) AS n;
  INSERT INTO contact_inboxes (id, contact_id, inbox_id, source_id) SELECT id, id, 1, gen_random_uuid() FROM contacts;
  INSERT INTO conversations (id, display_id, inbox_id, contact_id, contact_inbox_id, status, assignee_id, created_at)
    SELECT id, id, 1, id, id, (id % 50 <> 0)::integer, id % 20 + 1, '2024-01-01'::timestamp + (id - 1) * interval '10 min' FROM contacts;
  INSERT INTO reporting_events (name, conversation_id, user_id, created_at)
    SELECT 'conversation_resolved', id, assignee_id, created_at + interval '10 min' FROM conversations WHERE status = 1;
  INSERT INTO messages (id, conversation_id, inbox_id, message_type, sender_type, sender_id, source_id, content, content_attributes, created_at)
    SELECT n + 1, n / 20 + 1, 1, n % 2, CASE n % 2 WHEN 1 THEN 'User' END, n / 20 % 20 + 1, 'WAID:' || md5(n::text),
      (SELECT string_agg(words[1 + (hashint4(n * 16 + w) & 65535) % cardinality(words)], ' ') FROM generate_series(0, n % 13) AS w) || ' ' || n,
      CASE WHEN n % 20 = 7 THEN json_build_object('in_reply_to', n) ELSE '{}' END, '2024-01-01'::timestamp + n * interval '30 seconds'
    FROM generate_series(0, ${messages - 1}) AS n, string_to_array('${WORDS}', ' ') AS words;
  INSERT INTO attachments (id, message_id, file_type) SELECT id, id, 0 FROM messages WHERE id % 50 = 0;
  INSERT INTO active_storage_blobs (id, key, filename) SELECT id, md5(id::text), 'foto.jpg' FROM attachments;
  INSERT INTO active_storage_attachments (name, record_type, record_id, blob_id) SELECT 'file', 'Attachment', id, id FROM attachments;
  ANALYZE`);
const { rows: blobs } = await client.query<{ key: string }>('SELECT key FROM active_storage_blobs');
await client.end();

const picture = Buffer.concat([Buffer.from('ffd8ffe0', 'hex'), randomBytes(20_000)]);
for (const { key } of blobs) {
  const home = path.join(folder, key.slice(0, 2), key.slice(2, 4));
  fs.mkdirSync(home, { recursive: true });
  fs.writeFileSync(path.join(home, key), picture);
}
