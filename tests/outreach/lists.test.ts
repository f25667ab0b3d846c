import { SECOND } from '@balcao/core';
import { expect, it } from 'vitest';
import { csv, longCsv, reportOf, workbook } from '../contacts/sheets.ts';
import { givenCompany, givenShop, until } from '../support/given.ts';
import { pdf } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);

async function givenList(admin = shop.admin) {
  const { id } = await admin.post('/contact-lists', { name: 'Feirão' });
  const read = () => admin.get(`/contact-lists/${id}`);
  return {
    id,
    read,
    page: (query = '') => admin.get(`/contact-list-items?contactListId=${id}&${query}`),
    fill: async (bytes) =>
      reportOf(
        admin,
        (await admin.upload(`/contact-lists/${id}/upload`, 'file', [{ name: 'lista', bytes }])).body,
      ),
    checked: () =>
      until(async () => {
        product.clock.advance(SECOND);
        return (await read()).uncheckedCount === 0;
      }),
  };
}

it.each(['xlsx', 'biff8'])('adds the complete rows of an %s sheet, and refuses the other', async (kind) => {
  const list = await givenList();
  const report = await list.fill(
    workbook(kind, [
      ['nome', 'numero', 'email'],
      ['Conceição Araújo', 5571977770123, 'ceica@example.test'],
      ['João Muñoz', '5511988880011', 'joao@example.test'],
      ['Íris Sá', '(31) 98888-0022', 'iris@example.test'],
      ['', '', 'ninguem@example.test'],
    ]),
  );
  expect(report).toMatchObject({ added: 3, refused: 1, refusals: [{ row: 5, cause: 'noNumber' }] });
  expect((await list.page()).contacts.map(({ name, number }) => `${name} ${number}`)).toEqual([
    'Conceição Araújo 5571977770123',
    'Íris Sá 5531988880022',
    'João Muñoz 5511988880011',
  ]);
  expect(await shop.agent.outcome('GET', `/imports/${report.id}`)).toBe('403 ERR_NO_PERMISSION');
});

it("reads its own sample, and does not take a sheet's total for a contact", async () => {
  const list = await givenList();
  expect(await list.fill((await shop.admin.download('/contact-lists/sample')).body)).toMatchObject({
    added: 1,
    refused: 0,
  });
  const report = await list.fill(
    csv(
      'id;nome;numero',
      '1;Total Pneus;31988880001',
      '2;Bia;31988880002',
      ';Total;63977760003',
      'TOTAL GERAL:;;63977760003',
    ),
  );
  expect(report).toMatchObject({
    added: 2,
    refusals: [
      { row: 4, cause: 'totalRow' },
      { row: 5, cause: 'totalRow' },
    ],
  });
});

it("gives a number WhatsApp's own form, and keeps its twin out", async () => {
  const { contactId } = await shop.customer('Ana', '553188770101').write('Oi');
  const list = await givenList();
  await list.fill(csv('nome;numero', 'Ana;31988770101', 'Ninguém;31988770000'));
  await list.checked();
  expect((await list.page()).contacts).toMatchObject([
    { number: '553188770101', isWhatsappValid: true },
    { number: '5531988770000', isWhatsappValid: false },
  ]);

  const twin = { name: 'Outra', number: '(31) 98877-0101', contactListId: list.id };
  expect(await shop.admin.outcome('POST', '/contact-list-items', twin)).toBe('409 ERR_DUPLICATED_LIST_ITEM');
  expect(await list.fill(csv('nome;numero', 'Ana Lúcia;31988770101', ';31988770000'))).toMatchObject({
    added: 0,
    updated: 1,
    unchanged: 1,
  });
  for (const query of ['searchParam=LUCIA', 'searchParam=(31) 98877-0101', 'validity=valid'])
    expect(await list.page(query)).toMatchObject({
      count: 1,
      contacts: [{ name: 'Ana Lúcia', isWhatsappValid: true }],
    });

  await shop.admin.delete(`/contacts/${contactId}/data`);
  expect(await list.read()).toMatchObject({ contactsCount: 1, validCount: 0 });
});

it('checks ten numbers at a time, waits for a number to be online, and goes on after a restart', async () => {
  const company = await givenCompany(product);
  const list = await givenList(company.admin);
  await list.fill(longCsv(25));
  expect(await list.read()).toMatchObject({ contactsCount: 25, uncheckedCount: 25 });
  expect(await list.page('pageNumber=2')).toMatchObject({
    count: 25,
    hasMore: false,
    contacts: { length: 5 },
  });

  await company.connection();
  product.clock.advance(15 * SECOND);
  await expect.poll(list.read).toMatchObject({ uncheckedCount: 15 });
  await product.worker.stop();
  await product.worker.start();
  await list.checked();
  expect(await list.read()).toMatchObject({ contactsCount: 25, validCount: 25 });
});

it("keeps a file list's options and their files", async () => {
  const { admin } = shop;
  const draft = { name: 'Kit', message: 'Segue', options: [{ name: 'Preços' }, { name: 'Ficha' }] };
  const [{ id, options }, other] = [await admin.post('/files', draft), await admin.post('/files', draft)];
  const attach = (optionId) =>
    admin.upload(`/files/uploadList/${id}`, 'files', [{ name: 'ficha nova.pdf', bytes: pdf() }], {
      fileId: id,
      typeArch: 'fileList',
      mediaType: 'application/pdf',
      name: 'Ficha',
      id: optionId,
    });
  expect((await attach(other.options[0].id)).body.error).toBe('ERR_NO_FILE_OPTION_FOUND');
  await attach(options[1].id);

  const saved = await admin.put(`/files/${id}`, {
    options: [{ id: options[1].id, name: 'Manual' }, { name: 'Fotos' }],
  });
  expect(saved.options).toMatchObject([
    { name: 'Manual', fileName: 'ficha_nova.pdf', mediaType: 'application/pdf' },
    { name: 'Fotos', path: null },
  ]);
  expect((await admin.download(saved.options[0].path)).body).toEqual(pdf());
});
