import { expect, it } from 'vitest';
import { startProduct } from '../support/product.ts';
import { adminOfReleased, releasedDatabase } from './released.ts';

const pairs = (...names) => names.map(([name, value]) => ({ name, value }));

/** As 6.0.0 stored them. */
const EXTRAS = [
  pairs(['Cidade', 'Campinas'], ['CEP', '01310100'], ['CEP', 'duas\nlinhas'], ['Vazio', '']),
  pairs(
    ['Cidade', 'Santos'],
    ['Nome', 'Aninha'],
    ['2ª via', 'sim'],
    ['★', 'x'],
    ['Longo', 'a'.repeat(32_767)],
  ),
  Array.from({ length: 300 }, (_, n) => ({ name: `Raro ${n}`, value: String(n) })),
];

const { DATABASE_URL, store } = await releasedDatabase();
for (const extras of EXTRAS)
  await store(
    `INSERT INTO contacts (company_id, name, number, extra_info, created_at, updated_at) VALUES (99, 'Ana', '', $1, now(), now())`,
    [JSON.stringify(extras)],
  );

const product = await startProduct({ settings: { DATABASE_URL } });

it("makes the company's fields of its extra fields, and every contact still shows all that it had", async () => {
  const admin = await adminOfReleased(product);
  const sorted = (extras) => extras.map((each) => JSON.stringify([each.name, each.value])).toSorted();
  for (const [place, extras] of EXTRAS.entries())
    expect(sorted((await admin.get(`/contacts/${place + 1}`)).extraInfo)).toEqual(sorted(extras));

  expect(await admin.get('/contact-fields')).toHaveLength(200);
  expect((await admin.get('/contacts/2')).fields).toMatchObject({ cidade: 'Santos', nome_2: 'Aninha' });
  expect((await admin.get('/contacts?searchParam=campinas')).contacts).toMatchObject([{ id: 1 }]);
});
