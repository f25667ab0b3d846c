import { errorCatalogue } from '@balcao/contracts';
import { config, query, sql } from '@balcao/core';
import { expect, it, onTestFinished } from 'vitest';
import { exportedFiles } from '../support/contactData.ts';
import { givenCompany, givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { contactsOf, csv, importSheet, longCsv, reportOf, workbook } from './sheets.ts';

const product = await startProduct();
const newAdmin = async () => (await givenCompany(product)).admin;

it.each(['xlsx', 'biff8'])('adds three rows of a sheet in %s and refuses the fourth', async (format) => {
  const admin = await newAdmin();
  const sheet = workbook(format, [
    ['Nome', 'Número', 'E-mail'],
    ['Conceição Araújo', 5571977770123, 'conceicao@example.test'],
    ['João Düring', '+55 (31) 98877-0101', 'joao@example.test'],
    ['Iñaki Muñoz', '11 97777-0102', 'inaki@example.test'],
    ['', '', 'ninguem@example.test'],
  ]);

  expect(await importSheet(admin, sheet)).toMatchObject({
    added: 3,
    updated: 0,
    refused: 1,
    refusals: [{ row: 5, reason: 'Sem número' }],
  });
  expect(await contactsOf(admin)).toMatchObject([
    { name: 'Conceição Araújo', number: '5571977770123' },
    { name: 'Iñaki Muñoz', number: '5511977770102' },
    { name: 'João Düring', number: '5531988770101' },
  ]);
});

it('reads numbers as people type them, and makes no stranger of a slip', async () => {
  const admin = await newAdmin();
  const sheet = csv(
    'Nome;Telefone',
    'Nara;+55 (031) 98877-0114',
    'Paulo;(31) 98877-01166',
    'Rui;(11) 3222-01188',
    'Ivo;0xx31 98877-0109',
    'João;021 31 98877-0110',
    'Kátia;(31) 98877-0111 / 3222-0111',
    'Teo;(31) 98877-0120 (zap)',
    'Vera;(31) 3222-0121 ou (31) 98877-0121',
    'Ximena;+52 55 1234 5678',
    'Ximena de novo;+52 1 55 1234 5678',
  );
  expect((await importSheet(admin, sheet)).refusals.map(({ row }) => row)).toEqual([3, 4, 11]);
  expect((await contactsOf(admin)).map(({ name, number }) => `${name} ${number}`)).toEqual([
    'Ivo 5531988770109',
    'João 5531988770110',
    'Kátia 5531988770111',
    'Nara 5531988770114',
    'Teo 5531988770120',
    'Vera 5531988770121',
    'Ximena 525512345678',
  ]);
});

it('finds the table behind a cover sheet, and reads dates and padded numbers as they are shown', async () => {
  const admin = await newAdmin();
  const born = { t: 'n', v: 32_874, z: 'dd/mm/yyyy' };
  const postcode = { t: 'n', v: 1_310_100, z: '00000\\-000' };
  const table = [['Clientes'], [], ['Nascimento', 'CELULAR', 'CEP'], [born, 31988770101, postcode]];
  await importSheet(admin, workbook('xlsx', [['Relatório de março']], table));
  expect((await contactsOf(admin))[0].extraInfo).toEqual([
    { name: 'Nascimento', value: '1990-01-01' },
    { name: 'CEP', value: '01310100' },
  ]);
});

it('updates known contacts without erasing anything, and says why it refuses each other row', async () => {
  const admin = await newAdmin();
  const extraInfo = [
    { name: 'Cidade', value: 'Sabará' },
    { name: 'CPF', value: '1' },
  ];
  await admin.post('/contacts', {
    name: 'Ana',
    number: '5531988770101',
    email: 'ana@example.test',
    extraInfo,
  });
  await admin.post('/contacts', { name: 'Bia', number: '5531988770102' });
  const sheet = csv(
    'nome;telefone;email;cidade',
    'Ana Lima;31 8877-0101;;Contagem',
    'Bia;5531988770102',
    ';;;',
    'Caio;5,53199E+12',
    'Davi;98877-0103',
    'Eva;5531988770104;eva@',
    'Ana de novo;+55 31 98877-0101',
  );

  const { id, ...counts } = await importSheet(admin, sheet);
  expect(counts).toMatchObject({ added: 0, updated: 1, unchanged: 1, refused: 4 });
  const { body } = await admin.attempt('GET', `/imports/${id}`).set('Accept-Language', 'en');
  expect(body.refusals.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '5 Excel rounded the number to “5,53199E+12”. Format the column as text and type it again',
    '6 Invalid number, or no area code: “98877-0103”',
    '7 Invalid email: “eva@”',
    '8 Repeats the number of row 2',
  ]);
  expect((await admin.attempt('GET', `/imports/${id}/refusals`)).text).toMatch(
    /\r\n8;Repete o número da linha 2;Ana de novo;'\+55 31 98877-0101\r\n$/,
  );
  expect((await contactsOf(admin))[0]).toEqual({
    name: 'Ana Lima',
    number: '5531988770101',
    email: 'ana@example.test',
    extraInfo: [{ name: 'cidade', value: 'Contagem' }, extraInfo[1]],
  });
});

const good = workbook('xlsx', [
  ['nome', 'numero'],
  ...Array.from({ length: 50 }, (_, n) => ['Ana', 5531988770101 + n]),
]);
const damaged = Buffer.from(good);
damaged[good.indexOf('xl/worksheets/sheet1.xml') + 300] ^= 0xff;

it.each([
  ['cut short', good.subarray(0, good.length / 2), {}, '400 ERR_SHEET_UNREADABLE'],
  ['damaged within', damaged, {}, '400 ERR_SHEET_UNREADABLE'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), {}, '400 ERR_SHEET_UNREADABLE'],
  ['without a header', csv('Ana;5531988770101'), {}, '400 ERR_SHEET_HAS_NO_HEADER'],
  [
    'left with an open quote',
    csv('nome;numero', 'Ana;5531988770101', '"Bia;5531'),
    {},
    '400 ERR_SHEET_OPEN_QUOTE',
  ],
  ['too big', good, { MAX_SHEET_BYTES: 1000 }, '413 ERR_FILE_TOO_LARGE'],
  ['too big unpacked', good, { MAX_SHEET_UNPACKED_BYTES: 10_000 }, '413 ERR_SHEET_UNPACKS_TOO_LARGE'],
  ['a workbook of too many rows', good, { MAX_SHEET_ROWS: 10 }, '413 ERR_SHEET_TOO_MANY_ROWS'],
  ['one row too long', longCsv(11), { MAX_SHEET_ROWS: 10 }, '413 ERR_SHEET_TOO_MANY_ROWS'],
  ['too slow to read', good, { SHEET_READER_TIMEOUT_MS: 1 }, '413 ERR_SHEET_TOO_HEAVY'],
  ['too much for the memory', longCsv(200_000), { SHEET_READER_MEGABYTES: 16 }, '413 ERR_SHEET_TOO_HEAVY'],
])('changes nothing for a file that is %s', async (_what, bytes, limits, outcome) => {
  const { admin, companyId } = await givenCompany(product);
  const usual = { ...config() };
  Object.assign(config(), limits);
  onTestFinished(() => void Object.assign(config(), usual));

  const { error } = await importSheet(admin, bytes);
  expect(`${errorCatalogue[error].status} ${error}`).toBe(outcome);
  expect(await admin.get('/contacts/list')).toEqual([]);
  await expect.poll(() => query(sql`SELECT id FROM files WHERE company_id = ${companyId}`)).toEqual([]);
});

it("imports the phone's address book, each time as it stands", async () => {
  const shop = await givenShop(product);
  const { admin, line } = shop;
  const known = shop.customer('ju');
  await known.write('Oi');
  const save = (contacts) => product.whatsapp.saveContacts({ number: line.number, contacts });
  const run = async () => reportOf(admin, await admin.post('/contacts/import'));

  await save([
    { name: 'Júlia Sá', number: known.number },
    { name: '=Primo', number: '51987654321' },
  ]);
  expect(await run()).toMatchObject({ fileName: null, added: 1, updated: 1 });
  await save([{ name: 'Zeca', number: '5531988770109' }]);
  expect(await run()).toMatchObject({ added: 1, unchanged: 2 });
  expect(await contactsOf(admin)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: '=Primo', number: '51987654321' }),
      expect.objectContaining({ name: 'Júlia Sá', number: known.number }),
    ]),
  );

  expect(await admin.outcome('POST', '/contacts/import', { file: 'a.csv' })).toBe('400 ERR_FILE_REQUIRED');
  expect(await (await newAdmin()).outcome('POST', '/contacts/import')).toBe('409 ERR_NO_PHONE_ONLINE');
});

it('exports CSV that holds no formula, and that reads back the same', async () => {
  const [admin, other] = [await newAdmin(), await newAdmin()];
  const extraInfo = [
    { name: '@Celular', value: '+55 11 97777-0102' },
    { name: 'CEP', value: '01310100' },
    { name: 'CEP', value: 'duas\nlinhas; "e aspas"' },
  ];
  await admin.post('/contacts', { name: '=1+1', number: '+51 987 654 321', extraInfo });
  await admin.post('/contacts', { name: 'Conceição', number: '+5571990000000', email: 'c@example.test' });

  const { text, headers } = await admin.attempt('GET', '/contacts/export');
  expect(headers['content-disposition']).toContain('filename="contatos.csv"');
  expect(text.split('\r\n')).toEqual([
    "\uFEFFNome;Número do WhatsApp;E-mail;'@Celular;CEP;CEP",
    `'=1+1;(+51) 987654321;;'+55 11 97777-0102;'01310100;"duas\nlinhas; ""e aspas"""`,
    'Conceição;(+55) 71 99000-0000;c@example.test;;;',
    '',
  ]);
  for (const language of ['pt', 'en', 'es']) {
    const exported = await admin.attempt('GET', `/contacts/export?language=${language}`);
    expect(await importSheet(other, Buffer.from(exported.text))).toMatchObject({ updated: 0, refused: 0 });
    expect(await contactsOf(other)).toEqual(await contactsOf(admin));
  }
});

it('leaves, on an undo, those whom a later import named too', async () => {
  const admin = await newAdmin();
  const wrong = await importSheet(admin, csv('nome;numero', 'Ana;31988770101', 'Beto;31988770102'));
  await importSheet(admin, csv('nome;numero', 'Ana;31988770101'));
  expect(await admin.post(`/imports/${wrong.id}/undo`)).toMatchObject({ undo: 'done', kept: 1 });
  expect(await admin.get('/contacts/list')).toMatchObject([{ name: 'Ana' }]);
});

it.each([
  ['first', [0, 1, 2]],
  ['last', [2, 1, 0]],
  ['middle', [1, 0, 2]],
])('deletes whom several imports named once all are undone, the %s first', async (_first, order) => {
  const admin = await newAdmin();
  const imports = [];
  for (const name of ['Ana', 'Ana Lima', 'Ana Lima'])
    imports.push(await importSheet(admin, csv('nome;numero', `${name};31988770101`, 'Beto;31988770102')));
  const beto = (await admin.get('/contacts/list')).find(({ name }) => name === 'Beto');
  await admin.put(`/contacts/${beto.id}`, { name: 'Roberto' });
  const left = [];
  for (const at of order) {
    await admin.post(`/imports/${imports[at].id}/undo`);
    await expect.poll(() => admin.get(`/imports/${imports[at].id}`)).toMatchObject({ undo: 'done' });
    left.push((await admin.get('/contacts/list')).length);
  }
  expect(left).toEqual([2, 2, 1]);
  expect(await admin.get('/contacts/list')).toMatchObject([{ name: 'Roberto' }]);
});

it("exports and erases a person's refused rows, and nobody else's", async () => {
  const admin = await newAdmin();
  const ana = await admin.post('/contacts', {
    name: 'Ana',
    number: '5531988770101',
    email: 'ana@example.test',
  });
  const { id } = await importSheet(
    admin,
    csv(
      'nome;numero;email',
      'Pelo número;(31) 8877-0101;ana@',
      'Pelo e-mail;123;ANA@example.test',
      'Sem DDD;98877-0101',
      'Outro DDD;(11) 98877-0101;bia@',
      'Mariana;123;mariana@example.test',
    ),
  );
  const exported = JSON.parse((await exportedFiles(admin, ana.id))['refused-rows.json']);
  expect(exported).toMatchObject([
    { row: 2, titles: ['nome', 'numero', 'email'], cells: ['Pelo número', '(31) 8877-0101', 'ana@'] },
    { row: 3 },
  ]);
  await admin.delete(`/contacts/${ana.id}/data`);
  expect((await admin.get(`/imports/${id}`)).refusals).toMatchObject([{ row: 5 }, { row: 6 }]);
});
