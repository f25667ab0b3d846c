// Fills an empty database and a folder with a model-made Whaticket install, to measure import-whaticket.
//   node tests/bench/whaticket.ts <database url> <public folder> [messages]
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';

const [url, folder, total = '1000000'] = process.argv.slice(2);
const messages = Number(total);
const tickets = Math.ceil(messages / 20);
const FILE_EVERY = 50;
const WORDS =
  'bom dia tarde obrigado quero saber preço moto revisão parcela entrega amanhã boleto pedido pronto troca garantia loja endereço horário peça orçamento entrada consórcio você pode enviar foto documento aguardo';

const client = new pg.Client(url);
await client.connect();
await client.query(fs.readFileSync(new URL('../operations/whaticket/schema.sql', import.meta.url), 'utf8'));
await client.query(`
  INSERT INTO "Companies" (name) VALUES ('Bench');
  INSERT INTO "Whatsapps" (name) VALUES ('Loja');
  INSERT INTO "Queues" (name, color) VALUES ('Vendas', '#ff0000');
  INSERT INTO "Users" (name, email, profile) SELECT 'Agente ' || n, n || '@example.test', 'admin' FROM generate_series(1, 20) AS n;
  INSERT INTO "Contacts" (name, number) SELECT 'Cliente ' || n, (5511980000000 + n)::text FROM generate_series(1, ${tickets}) AS n;
  INSERT INTO "Tickets" (status, "contactId", "userId", "queueId", "whatsappId")
    SELECT CASE WHEN id % 50 = 0 THEN 'open' ELSE 'closed' END, id, id % 20 + 1, 1, 1 FROM "Contacts";
  INSERT INTO "TicketTraking" ("ticketId", "userId", "queuedAt", "startedAt", "finishedAt")
    SELECT id, "userId", "createdAt", "createdAt" + interval '3 min', "createdAt" + interval '20 min' FROM "Tickets";
  INSERT INTO "Messages" (id, "ticketId", "contactId", "fromMe", ack, "mediaType", "mediaUrl", "quotedMsgId", body, "dataJson", "createdAt")
    SELECT md5(n::text), n / 20 + 1, CASE WHEN n % 2 = 0 THEN n / 20 + 1 END, n % 2 = 1, 4,
      CASE WHEN n % ${FILE_EVERY} = 0 THEN 'image' WHEN n % 100 = 7 THEN 'reactionMessage' ELSE 'conversation' END,
      CASE WHEN n % ${FILE_EVERY} = 0 THEN n || '.jpeg' END,
      CASE WHEN n % 20 = 7 THEN md5((n - 1)::text) END,
      (SELECT string_agg(words[1 + (hashint4(n * 16 + w) & 65535) % cardinality(words)], ' ') FROM generate_series(0, n % 13) AS w) || ' ' || n,
      json_build_object('key', md5(n::text), 'message', json_build_object('conversation', repeat(md5(n::text), 15))),
      '2024-01-01Z'::timestamptz + n * interval '30 seconds'
    FROM generate_series(0, ${messages - 1}) AS n, string_to_array('${WORDS}', ' ') AS words;
  ANALYZE`);
await client.end();

fs.mkdirSync(folder, { recursive: true });
const picture = Buffer.concat([Buffer.from('ffd8ffe0', 'hex'), randomBytes(20_000)]);
for (let n = 0; n < messages; n += FILE_EVERY) fs.writeFileSync(path.join(folder, `${n}.jpeg`), picture);
