import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { givenCompany, givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { addFields, contactsOf, csv, importSheet, reportOf, workbook } from './sheets.ts';

const product = await startProduct();
const newAdmin = async () => (await givenCompany(product)).admin;
const peopleOf = async (admin) =>
  (await admin.get('/contacts/list')).map(({ name, number }) => `${name} ${number}`);
const send = async (admin, path, bytes, choices = {}) =>
  (await admin.upload(path, 'file', [{ name: 'a.csv', bytes }], { json: JSON.stringify(choices) })).body;

it.each([
  ['country-column.csv', ['Beto 351912345678', 'Carlos 14155550123', 'Eva 525541230105']],
  ['slips.csv', ['Nara 5531988770114'], 2],
  ['google-landline-first.csv', ['Hugo Serra 5531988770104', 'Oficina Sereno 5531988770105']],
  ['macintosh.csv', ['Conceição Araújo 5531988770101', 'João Lins 5531988770102']],
  ['two-sheets.xlsx', [expect.any(String), expect.any(String)]],
  ['android.vcf', ['Conceição Araújo 5531988770101', 'Hugo Serra 5531988770102']],
  ['google-two-values.csv', ['Ivo 5531988770107', 'Rita 5531988770103']],
  ['outlook.csv', ['Conceição Araújo 5531988770101', 'João Lins 5531988770102', 'Rita 5531988770103']],
  ['as-typed.csv', ['Ivo 5531988770109', 'João 5531988770110', 'Kátia 5531988770111', 'Teo 5531988770120']],
  ['meta-leads.csv', ['Conceição Araújo 5531988770101']],
  ['row-counter.csv', ['Ana 5531988770101', 'Beto 5531988770102']],
])('reads %s', async (name, people, refused = 0) => {
  const admin = await newAdmin();
  expect(await importSheet(admin, readFileSync(new URL(`files/${name}`, import.meta.url)))).toMatchObject({
    refused,
  });
  expect(await peopleOf(admin)).toEqual(people);
});

it("makes no fields of Outlook's empty columns and defaults", async () => {
  const admin = await newAdmin();
  await importSheet(admin, readFileSync(new URL('files/outlook.csv', import.meta.url)));
  expect(await admin.get('/contact-fields')).toEqual([]);
});

it.each(['ods', 'xlsx', 'biff8'])(
  'reads every sheet of %s by its own header, and names the one that it leaves out',
  async (format) => {
    const admin = await newAdmin();
    const book = workbook(
      format,
      [
        ['Nome', 'Celular'],
        ['Ana', '31988770101'],
      ],
      [['Vendas'], [12]],
      [
        ['Fone', 'Cliente'],
        ['31988770102', 'Bia'],
        ['31988770101', 'Ana'],
      ],
    );
    expect(await importSheet(admin, book)).toMatchObject({
      skippedSheets: ['Sheet2'],
      refusals: [{ sheet: 'Sheet3', row: 3, reason: 'Repete o número da linha 2 (Sheet1)' }],
    });
    expect(await peopleOf(admin)).toEqual(['Ana 5531988770101', 'Bia 5531988770102']);
  },
);

it("reads an iPhone's cards: folded lines, groups, a photo, and the mobile after the landline", async () => {
  const admin = await newAdmin();
  const card = (...lines) => ['BEGIN:VCARD', 'VERSION:3.0', ...lines, 'END:VCARD'];
  const cards = csv(
    ...card(
      'N:Lima;Ana;;;',
      'FN:Ana L',
      ' ima',
      'TEL;type=HOME;type=pref:(31) 3222-0101',
      'item1.TEL;type=CELL:(31) 98877-0101',
      'EMAIL;type=INTERNET:ana@example.test',
      'PHOTO;ENCODING=b;TYPE=JPEG:AAAA',
      ' BBBB',
    ),
    ...card('N:;;;;', 'ORG:Oficina\\, Peças e Cia;', 'TEL:+55 31 98877-0102'),
    ...card('FN:Sem Fone'),
  );
  expect(await importSheet(admin, cards)).toMatchObject({ added: 2, refusals: [{ reason: 'Sem número' }] });
  expect(await contactsOf(admin)).toMatchObject([
    { name: 'Ana Lima', number: '5531988770101', email: 'ana@example.test' },
    { name: 'Oficina, Peças e Cia', number: '5531988770102' },
  ]);
});

it('exports as text what a spreadsheet would take for a quantity or a date', async () => {
  const admin = await newAdmin();
  await importSheet(admin, csv('Nome;Telefone;Peça;Parcela', 'Ana;31988770101;12E3;1/2'));
  expect((await admin.attempt('GET', '/contacts/export')).text).toContain(";'12E3;'1/2\r\n");
});

it('shows what it understood and stores nothing, and then imports as it is told', async () => {
  const admin = await newAdmin();
  await addFields(admin, { Cidade: 'text' });
  const sheet = csv(
    'Nome;Recado;Celular;Município;Nascimento;Tags',
    'Ana;31988770111;31988770101;Sabará;05/03/1990;VIP, Feira',
    'Bia;31988770112;;Betim;;',
  );
  const [{ rows, columns, people }] = (await send(admin, '/imports/preview', sheet)).sheets;
  expect({ rows, people }).toMatchObject({
    rows: 2,
    people: [
      { name: 'Ana', number: '5531988770101' },
      { row: 3, refusal: 'Sem número' },
    ],
  });
  const meanings = columns.map(({ meaning }) => meaning);
  expect(meanings).toMatchObject([
    { as: 'name' },
    { as: 'field' },
    { as: 'number' },
    { as: 'field', type: 'text' },
    { as: 'field', type: 'date' },
    { as: 'tags' },
  ]);
  expect(await peopleOf(admin)).toEqual([]);

  const chosen = meanings
    .with(1, { as: 'number' })
    .with(2, { as: 'ignore' })
    .with(3, { as: 'field', key: 'cidade' });
  await reportOf(admin, await send(admin, '/contacts/import', sheet, { columns: [chosen] }));
  expect((await admin.get('/contacts')).contacts).toMatchObject([
    {
      number: '5531988770111',
      fields: { cidade: 'Sabará', nascimento: '1990-03-05' },
      tagIds: { length: 2 },
      origin: { kind: 'import', name: 'a.csv' },
    },
    { number: '5531988770112', fields: { cidade: 'Betim' } },
  ]);
});

it('guesses the columns of a file with no header, and reads one in the encoding that it is told', async () => {
  const admin = await newAdmin();
  const sheet = Buffer.from('Jos\x82 Lins;(31) 98877-0101\r\nAna;31988770102', 'latin1');
  expect(
    (await send(admin, '/imports/preview', sheet, { encoding: 'cp850' })).sheets[0].people,
  ).toMatchObject([
    { name: 'José Lins', number: '5531988770101' },
    { name: 'Ana', number: '5531988770102' },
  ]);
});

it('gives the refused rows as a file that imports once it is corrected', async () => {
  const admin = await newAdmin();
  const { id } = await importSheet(
    admin,
    csv('Nome;Celular;Cidade', 'Ana;31988770101;Sabará', 'Bia;98877-0102;Betim'),
  );
  const { text } = await admin.attempt('GET', `/imports/${id}/refusals`);
  expect(await importSheet(admin, Buffer.from(text.replace(/;'?98877/, ';31 98877')))).toMatchObject({
    added: 1,
    refused: 0,
  });
  expect((await contactsOf(admin))[1]).toMatchObject({
    name: 'Bia',
    extraInfo: [{ name: 'Cidade', value: 'Betim' }],
  });
});

it('undoes an import, and leaves what has been used or changed since', async () => {
  const shop = await givenShop(product);
  const { admin } = shop;
  await addFields(admin, { Cidade: 'text' });
  const [ana, bia, caio, davi] = ['Ana', 'Bia', 'Caio', 'Davi'].map((name) => shop.customer(name));
  const known = await Promise.all(
    [ana, bia].map(({ name, number }) =>
      admin.post('/contacts', { name, number, fields: { cidade: 'Sabará' } }),
    ),
  );
  const { id } = await importSheet(
    admin,
    csv(
      'Nome;Celular;Cidade',
      ...[ana, bia, caio, davi].map(({ name, number }) => `${name} Errado;${number};Betim`),
      'Eva;31988770105;;sobra',
    ),
  );
  await admin.put(`/contacts/${known[1].id}`, { fields: { cidade: 'Contagem' } });
  await caio.write('Oi');

  expect(await (await shop.user({ profile: 'supervisor' })).outcome('POST', `/imports/${id}/undo`)).toBe(
    '403 ERR_NO_PERMISSION',
  );
  await admin.post(`/imports/${id}/undo`);
  await expect
    .poll(() => admin.get(`/imports/${id}`))
    .toMatchObject({ undo: 'done', kept: 2, canUndo: false });
  expect(
    (await admin.get('/contacts')).contacts.map(({ name, fields }) => `${name} ${fields.cidade}`),
  ).toEqual(['Ana Sabará', 'Bia Contagem', 'Caio Errado Betim']);
  expect(await caio.tickets()).toHaveLength(1);
});
