import { ContactField, nextFieldId, database, query, sql } from '@balcao/core';
import { BIG_COMPANY } from './seed.ts';

const AT_A_TIME = 50_000;
const CHOICES = ['Ouro', 'Prata', 'Bronze', 'Básico'];

/** By key: the type, and SQL for the value of the nth contact, in which `r(k)` is a steady random number below k. */
const FIELDS = {
  cidade: [
    'text',
    (r) =>
      `(ARRAY['Campinas', 'São Paulo', 'Santos', 'Belo Horizonte', 'Recife'])[1 + ${r(5)}] || CASE WHEN ${r(7)} < 5 THEN ' ' || ${r(300)} ELSE '' END`,
  ],
  plano: ['choice', (r) => `(ARRAY['${CHOICES.join("', '")}'])[1 + ${r(4)}]`],
  nascimento: ['date', (r) => `(date '1960-01-01' + ${r(16_000)})::text`],
  renda: ['money', (r) => `1000 + ${r(19_000)}`],
  filhos: ['number', (r) => r(5)],
  fiel: ['flag', (r) => `${r(2)} = 0`],
  bairro: ['text', (r) => `'Jardim ' || ${r(2000)}`],
  compra: ['date', (r) => `(date '2024-01-01' + ${r(1000)})::text`],
  ...Object.fromEntries([1, 2, 3, 4].map((n) => [`texto${n}`, ['text', (r) => `'item' || ${r(500 * n)}`]])),
  ...Object.fromEntries([1, 2, 3, 4].map((n) => [`valor${n}`, ['number', (r) => r(100 * n)]])),
  ...Object.fromEntries([1, 2, 3, 4].map((n) => [`opcao${n}`, ['flag', (r) => `${r(1 + n)} = 0`]])),
};

/** So many more contacts for the big company, each with 20 fields filled. Their numbers start with 5521. */
export async function seedContacts(count: number, onProgress) {
  if ((await query(sql`SELECT FROM contact_fields LIMIT 1`)).length > 0) return;
  const pairs = [];
  let salt = 0;
  const random = (limit) => `(abs(hashint4extended(n, ${++salt}) % ${limit}))::int`;
  for (const [key, [type, valueOf]] of Object.entries(FIELDS)) {
    const id = await nextFieldId({ companyId: BIG_COMPANY });
    await ContactField.create({
      id,
      companyId: BIG_COMPANY,
      key,
      label: key,
      type,
      choices: type === 'choice' ? CHOICES : [],
    });
    pairs.push(`'${id}', ${valueOf(random)}`);
  }
  // Building these once at the end is many times quicker.
  const indexes = await query(
    sql`SELECT indexname, indexdef FROM pg_indexes WHERE tablename IN ('contacts', 'contact_figures') AND indexdef NOT LIKE '%UNIQUE%'`,
  );
  const run = (statement) =>
    database().query(`SET statement_timeout = 0; SET maintenance_work_mem = '512MB'; ${statement}`);
  for (const { indexname } of indexes) await run(`DROP INDEX ${indexname}`);
  const add = (from) =>
    run(`
      INSERT INTO contacts (company_id, name, number, fields, tag_ids, created_at, updated_at)
      SELECT ${BIG_COMPANY}, names[1 + ${random(1000)}] || ' ' || n, (5521960000000 + n)::text, jsonb_build_object(${pairs.join(', ')}),
        CASE WHEN ${random(5)} = 0 THEN tags[1:1] ELSE '{}' END, now() - ${random(700)} * interval '1 day', now()
      FROM generate_series(${from + 1}, ${from + AT_A_TIME}) AS n,
        (SELECT ARRAY(SELECT name FROM contacts ORDER BY id LIMIT 1000) AS names, ARRAY(SELECT id FROM tags ORDER BY id) AS tags OFFSET 0) AS given`);
  for (let from = 0; from < count; from += 2 * AT_A_TIME) {
    await Promise.all([add(from), add(from + AT_A_TIME)]);
    onProgress((from + 2 * AT_A_TIME) / count);
  }
  await Promise.all(indexes.map(({ indexdef }) => run(indexdef)));
  await database().query('VACUUM ANALYZE contacts, contact_figures');
  await database().query('CHECKPOINT');
}
