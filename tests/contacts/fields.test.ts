import { expect, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { givenCompany, givenShop, newNumber } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { addFields, csv, importSheet, refusalOf } from './sheets.ts';

const product = await startProduct();

async function givenFields(types) {
  const company = await givenCompany(product);
  const { admin } = company;
  const add = (fields, name = 'Ana') => admin.post('/contacts', { name, number: newNumber(), fields });
  return {
    ...company,
    add,
    fields: await addFields(admin, types),
    valuesOf: async ({ id }) => (await admin.get(`/contacts/${id}`)).fields,
  };
}

const EVERY_TYPE = {
  Cidade: 'text',
  Filhos: 'number',
  Renda: 'money',
  Nascimento: 'date',
  'Tem CNH': 'flag',
  Plano: ['Ouro', 'Prata'],
  'E-mail do trabalho': 'email',
  CNPJ: 'taxId',
};

it('stores each type as people write it, and changes only the values that a call names', async () => {
  const { admin, add } = await givenFields(EVERY_TYPE);
  const ana = await add({
    cidade: ' Campinas ',
    filhos: '2',
    renda: 'R$ 4.500,50',
    nascimento: '5/3/1990',
    tem_cnh: 'sim',
    plano: 'ouro',
    e_mail_do_trabalho: 'ana@example.test',
    cnpj: '12.abc.345/01de-35',
  });
  const fields = {
    cidade: 'Campinas',
    filhos: 2,
    renda: 4500.5,
    nascimento: '1990-03-05',
    tem_cnh: true,
    plano: 'Ouro',
    e_mail_do_trabalho: 'ana@example.test',
    cnpj: '12ABC34501DE35',
  };
  expect(ana.fields).toEqual(fields);
  expect(ana.extraInfo).toContainEqual({ name: 'CNPJ', value: '12.ABC.345/01DE-35' });

  const changed = await admin.put(`/contacts/${ana.id}`, { fields: { filhos: 3, plano: null } });
  expect(changed.fields).toEqual({ ...fields, filhos: 3, plano: undefined });
  // A program that knows only `extraInfo` sends back all that it read.
  const extraInfo = changed.extraInfo.with(0, { name: 'cidade', value: 'Santos' });
  expect((await admin.put(`/contacts/${ana.id}`, { extraInfo })).fields).toEqual({
    ...changed.fields,
    cidade: 'Santos',
  });
});

it('refuses a value of the wrong type with its cause, and stores nothing of that call', async () => {
  const { admin, add, valuesOf } = await givenFields(EVERY_TYPE);
  const ana = await add({ cidade: 'Campinas' });
  for (const [key, value, cause] of [
    ['filhos', 'dois', 'Escreva um número'],
    ['renda', true, 'Escreva um valor'],
    ['nascimento', '31/02/1990', 'Escreva uma data'],
    ['plano', 'Bronze', 'Use uma das opções'],
    ['cnpj', '123.456.789-00', 'CPF ou CNPJ válido'],
    ['bairro', 'Centro', 'Este campo não existe'],
  ])
    expect(
      await refusalOf(admin, 'PUT', `/contacts/${ana.id}`, { fields: { cidade: 'Santos', [key]: value } }),
    ).toMatch(new RegExp(`^400 .*${cause}`));
  expect(await valuesOf(ana)).toEqual({ cidade: 'Campinas' });

  const report = await importSheet(
    admin,
    csv('Nome;Celular;Filhos', 'Bia;31988770102;dois', 'Caio;31988770103;2'),
  );
  expect(report).toMatchObject({
    added: 1,
    refusals: [{ row: 2, reason: expect.stringContaining('Filhos: “dois”') }],
  });
});

it.each([1, 2, 3])('loses no value over any changes of type (seed %i)', async (seed) => {
  const random = randomFrom(seed);
  const { admin, add, fields, valuesOf } = await givenFields({ Dado: 'text' });
  const meanings = {
    azul: /^azul$/,
    '01310100': /^01310100$/,
    '1.234': /^1[.,]234$/,
    '12,5': /^12,5$/,
    '12,345678': /^12,345678$/,
    '7': /^7$/,
    '05/03/1990': /^(05\/03\/1990|1990-03-05)$/,
    Sim: /^Sim$/,
    '529.982.247-25': /^529\.?982\.?247-?25$/,
    'ana@example.test': /^ana@example.test$/,
  };
  const people = await Promise.all(Object.keys(meanings).map((dado) => add({ dado })));
  const types = random.shuffled(['number', 'money', 'date', 'flag', 'choice', 'email', 'taxId']);
  for (const type of [...types, 'text'])
    await admin.put(`/contact-fields/${fields.Dado.id}`, { type, choices: ['azul'] });
  expect((await Promise.all(people.map(valuesOf))).map(({ dado }) => dado)).toEqual(
    Object.values(meanings).map((form) => expect.stringMatching(form)),
  );
});

it('converts the values of a large company in the background', async () => {
  const { admin } = await givenCompany(product);
  await importSheet(
    admin,
    csv('Nome;Celular;Idade', ...Array.from({ length: 1200 }, (_, n) => `P${n};${5531970000001 + n};${n}`)),
  );
  const [age] = await admin.get('/contact-fields');
  await admin.put(`/contact-fields/${age.id}`, { type: 'number' });
  const filter = JSON.stringify({ all: [{ field: 'idade', op: 'atLeast', value: 100 }] });
  await expect.poll(() => admin.get(`/contacts/count?filter=${filter}`)).toEqual({ count: 1100 });
});

it('refuses to delete a field that is in use, names the use, and gives a new field none of its values', async () => {
  const { admin, add, fields, valuesOf } = await givenFields({ Cidade: 'text' });
  const ana = await add({ cidade: 'Campinas' });
  const path = `/contact-fields/${fields.Cidade.id}`;
  const segment = await admin.post('/segments', {
    name: 'Interior',
    filter: { all: [{ field: 'cidade', op: 'contains', value: 'camp' }] },
  });
  const quick = await admin.post('/quick-messages', {
    shortcode: 'frete',
    geral: true,
    message: 'Entregamos em {{Cidade|sua cidade}}',
  });
  expect(await refusalOf(admin, 'DELETE', path)).toMatch(/^409 .*Interior.*frete/);
  expect(await refusalOf(admin, 'PUT', path, { type: 'number' })).toMatch(/^409 .*Interior/);
  expect(await refusalOf(admin, 'PUT', path, { key: 'city' })).toMatch(/^400 .*não muda/);
  expect(
    await refusalOf(admin, 'POST', '/contact-fields', { label: 'Apelido', key: 'nome', type: 'text' }),
  ).toMatch(/^400 .*já se chama/);

  await admin.delete(`/segments/${segment.id}`);
  await admin.delete(`/quick-messages/${quick.id}`);
  await admin.delete(path);
  await addFields(admin, { Cidade: 'text' });
  expect(await valuesOf(ana)).toEqual({});
});

it('fills a field as a variable, with its fallback, and sends no hole', async () => {
  const shop = await givenShop(product);
  const { admin, agent } = shop;
  await addFields(admin, { Cidade: 'text', Renda: 'money' });
  const { customer, ticket } = await shop.attending();
  await agent.put(`/contacts/${ticket.contactId}`, { fields: { renda: 1500 } });
  await shop.delivered(ticket, 'Até {{renda}} em {{cidade|sua cidade}}');
  expect(customer.inbox().at(-1)).toMatch(/^Até R\$.1\.500,00 em sua cidade$/);
  expect(await agent.outcome('POST', `/messages/${ticket.id}`, { body: 'Em {{cidade}}' })).toMatch(
    /ERR_VARIABLE_UNFILLED/,
  );
  expect(await refusalOf(admin, 'POST', '/quick-messages', { shortcode: 'a', message: '{{cidde}}' })).toMatch(
    /^400 .*cidde/,
  );
});

it('finds a contact by a word of any field, and sorts by one', async () => {
  const { admin, add } = await givenFields({ Cidade: 'text', CPF: 'taxId', Filhos: 'number' });
  await add({ cidade: 'São José dos Campos', filhos: 10 }, 'Ana');
  await add({ cidade: 'Campinas', cpf: '52998224725', filhos: 9 }, 'Bia');
  await add({}, 'Caio');
  const names = async (query) =>
    (await admin.get(`/contacts?${encodeURI(query)}`)).contacts.map(({ name }) => name);
  expect(await names('searchParam=campinas')).toEqual(['Bia']);
  expect(await names('searchParam=sao jose')).toEqual(['Ana']);
  expect(await names('searchParam=529.982.247-25')).toEqual(['Bia']);
  expect(await names("searchParam=a' & !(:*")).toEqual([]);
  expect(await names('sort=filhos')).toEqual(['Bia', 'Ana', 'Caio']);
  expect(await names('sort=filhos&isDescending=true')).toEqual(['Ana', 'Bia', 'Caio']);
});

it('keeps both values of a field when two contacts are merged, and all their tags', async () => {
  const { admin, add } = await givenFields({ Cidade: 'text', Filhos: 'number' });
  const [ana, twin] = [await add({ cidade: 'Campinas' }), await add({ cidade: 'Santos', filhos: 2 })];
  const tag = await admin.post('/tags', { name: 'VIP' });
  await admin.put(`/contacts/${twin.id}`, { tagIds: [tag.id], ownerId: admin.id });
  expect(await admin.post(`/contacts/${ana.id}/merge`, { absorbedId: twin.id })).toMatchObject({
    fields: { cidade: 'Campinas', filhos: 2 },
    otherInfo: expect.arrayContaining([{ name: 'Cidade (2)', value: 'Santos' }]),
    tagIds: [tag.id],
    ownerId: admin.id,
  });
});

it('keeps a date and an amount reading as they did when their fields become texts', async () => {
  const { admin, add, valuesOf } = await givenFields({ Nascimento: 'date', Renda: 'money' });
  const contact = await add({ nascimento: '05/03/1990', renda: '1500,50' });
  for (const { id } of await admin.get('/contact-fields'))
    await admin.put(`/contact-fields/${id}`, { type: 'text' });
  expect(await valuesOf(contact)).toEqual({ nascimento: '05/03/1990', renda: 'R$\u00A01.500,50' });
});
