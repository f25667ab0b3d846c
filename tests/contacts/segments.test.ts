import { contactFilterFields, operatorsOf, takesDays } from '@balcao/contracts';
import { query, sql } from '@balcao/core';
import { DateTime } from 'luxon';
import { afterEach, expect, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { givenCompany, givenShop, newNumber } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { addFields, importSheet, longCsv, refusalOf } from './sheets.ts';

const product = await startProduct();
afterEach(product.clock.reset);

const asQuery = (filter) => `filter=${encodeURIComponent(JSON.stringify(filter))}`;
const fold = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A condition as the manual words it, on a plain value. */
function holds({ op, value }, type, held, today) {
  const isEmpty = held === undefined || held === null || held === '' || held.length === 0;
  if (type === 'flag') return Boolean(held) === value;
  if (op === 'isEmpty' || op === 'isNotEmpty') return isEmpty === (op === 'isEmpty');
  if (op === 'isNot') return !holds({ op: 'is', value }, type, held, today);
  if (isEmpty) return false;
  if (type === 'text')
    return op === 'is'
      ? fold(held) === fold(value)
      : fold(value)
          .split(' ')
          .every((word) => fold(held).includes(word));
  if (op === 'is') return [held].flat().some((one) => [value].flat().includes(one));
  if (op === 'atLeast' || op === 'atMost') return op === 'atLeast' ? held >= value : held <= value;
  if (op === 'anniversary')
    return [-1, 0, 1].some((years) =>
      DateTime.fromISO(held, { zone: 'utc' })
        .set({ year: today.year + years })
        .hasSame(today, value),
    );
  const daysAgo = today.diff(DateTime.fromISO(held, { zone: 'utc' }), 'days').days;
  if (op === 'inLastDays') return daysAgo >= 0 && daysAgo < value;
  return op === 'overDaysAgo' ? daysAgo >= value : daysAgo <= 0 && -daysAgo <= value;
}

// Late at night in São Paulo, when it is already tomorrow in UTC: at the turn of a year, and in a February with no 29th.
it.each([
  [1, '2026-12-31'],
  [2, '2027-02-28'],
  [3, '2027-02-28'],
])('finds what a plain evaluation finds, for any filter (seed %i)', async (seed, day) => {
  const random = randomFrom(seed);
  const { pick, chance, between } = random;
  const today = DateTime.fromISO(day, { zone: 'utc' });
  product.clock.set(`${day}T22:30:00-03:00`);
  const shop = await givenShop(product);
  const { admin, agent } = shop;
  // Past a company's first 28 fields, a filter reads values another way.
  if (seed === 2)
    await addFields(admin, Object.fromEntries(Array.from({ length: 28 }, (_, n) => [`Outro ${n}`, 'text'])));
  const own = await addFields(admin, {
    Cidade: 'text',
    Renda: 'money',
    Nascimento: 'date',
    Fiel: 'flag',
    Plano: ['Ouro', 'Prata', '★'],
  });
  const tags = await Promise.all(
    ['Um', 'Dois', 'Três'].map(async (name) => (await admin.post('/tags', { name: `Tag ${name}` })).id),
  );
  const someDay = (from = -9, to = 9) => today.plus({ days: between(from, to) }).toISODate();
  const TEXTS = ['São Paulo', 'sao paulo', 'Paulo', 'Campinas', '100%', 'a_b', "d'Oeste", '—', 'a\\b'];
  const values = {
    name: () => pick(TEXTS.slice(0, 7)),
    cidade: () => pick(TEXTS),
    renda: () => pick([0, -5, 10.5, 1000]),
    nascimento: () => pick([someDay(), someDay().replace(/^\d+/, '1990'), '1992-02-29']),
    fiel: () => chance(0.5),
    plano: () => pick(own.Plano.choices),
    tag: () => pick(tags),
    owner: () => pick([admin.id, agent.id]),
    origin: () => pick(['ad', 'link']),
    consent: () => chance(0.5),
    createdAt: () => someDay(-9, 0),
    wroteAt: () => someDay(-9, 0),
  };
  const maybe = (key) => (chance(0.7) ? values[key]() : null);
  const at = (date) => `${date}T${pick(['00:00:00', '21:30:00'])}-03:00`;

  const people = [];
  for (let n = 0; n < 36; n++) {
    const fields = Object.fromEntries(Object.values(own).map(({ key }) => [key, maybe(key)]));
    const person = {
      ...fields,
      name: values.name(),
      tag: tags.filter(() => chance(0.3)),
      owner: maybe('owner'),
      origin: maybe('origin'),
      consent: chance(0.3),
      createdAt: values.createdAt(),
      wroteAt: n < 10 ? values.wroteAt() : null,
    };
    const customer = shop.customer();
    const id = person.wroteAt
      ? (await customer.write('Oi')).contactId
      : (await admin.post('/contacts', { name: 'Nova', number: customer.number })).id;
    await admin.put(`/contacts/${id}`, {
      name: person.name,
      fields,
      tagIds: person.tag,
      ownerId: person.owner,
      origin: person.origin && { kind: person.origin },
    });
    if (person.consent) await admin.post(`/contacts/${id}/consent`, { how: 'form' });
    await query(sql`UPDATE contacts SET created_at = ${at(person.createdAt)} WHERE id = ${id}`);
    if (person.wroteAt)
      await query(sql`UPDATE messages SET sent_at = ${at(person.wroteAt)} WHERE contact_id = ${id}`);
    people.push({ ...person, id });
  }

  const definitions = contactFilterFields(Object.values(own));
  function someCondition() {
    const field = pick(Object.keys(values));
    const op = pick(operatorsOf(definitions[field]));
    if (op.endsWith('Empty')) return { field, op };
    if (op === 'anniversary') return { field, op, value: pick(['day', 'week', 'month']) };
    const takesList = ['reference', 'choice'].includes(definitions[field].type);
    return {
      field,
      op,
      value: takesDays(op)
        ? between(1, 8)
        : takesList && chance(0.5)
          ? [values[field](), values[field]()]
          : values[field](),
    };
  }
  const several = (most, make) => Array.from({ length: between(1, most) }, make);
  const sizes = new Set();
  for (let run = 0; run < 70; run++) {
    const all = several(3, () => (chance(0.4) ? { any: several(3, someCondition) } : someCondition()));
    const meets = (person) =>
      all.every((part) =>
        (part.any ?? [part]).some((each) =>
          holds(each, definitions[each.field].type, person[each.field], today),
        ),
      );
    const expected = people.filter(meets).map(({ id }) => id);
    const pages = [await admin.get(`/contacts?${asQuery({ all })}`)];
    if (pages[0].hasMore) pages.push(await admin.get(`/contacts?pageNumber=2&${asQuery({ all })}`));
    const found = pages.flatMap(({ contacts }) => contacts.map(({ id }) => id)).toSorted((a, b) => a - b);
    expect({ all, found, count: pages[0].count }).toEqual({ all, found: expected, count: expected.length });
    sizes.add(expected.length);
  }
  expect(sizes.size).toBeGreaterThan(20);
});

it('refuses a filter past its limits, or one that does not fit, with the cause', async () => {
  const { admin } = await givenCompany(product);
  await addFields(admin, { Filhos: 'number' });
  const one = { field: 'filhos', op: 'atLeast', value: 1 };
  for (const [all, cause] of [
    [[{ any: [{ any: [one] }] }], 'só dois níveis'],
    [[{ all: [one] }], 'só dois níveis'],
    [Array(21).fill(one), '20'],
    [Array(3).fill({ any: Array(7).fill(one) }), '20'],
    [[{ ...one, value: 'dois' }], 'filhos atLeast'],
    [[{ ...one, field: 'filho' }], 'Não há o campo “filho”'],
  ]) {
    const expected = new RegExp(`^400 .*${String(cause)}`);
    expect(await refusalOf(admin, 'POST', '/segments', { name: 'Pais', filter: { all } })).toMatch(expected);
    expect(await refusalOf(admin, 'GET', `/contacts?${asQuery({ all })}`)).toMatch(expected);
  }
});

it('counts a segment as contacts change, and keeps the tag that it names', async () => {
  const { admin, user } = await givenCompany(product);
  const [tag, supervisor] = [
    await admin.post('/tags', { name: 'VIP' }),
    await user({ profile: 'supervisor' }),
  ];
  const all = [
    { field: 'tag', op: 'is', value: [tag.id] },
    { field: 'owner', op: 'is', value: ['me'] },
  ];
  const { id } = await supervisor.post('/segments', { name: 'Meus VIPs', filter: { all } });
  const ana = await admin.post('/contacts', {
    name: 'Ana',
    number: newNumber(),
    tagIds: [tag.id],
    ownerId: supervisor.id,
  });
  expect((await admin.get(`/segments/${id}`)).count).toBe(1);
  await admin.put(`/contacts/${ana.id}`, { tagIds: [] });
  expect((await admin.get(`/segments/${id}`)).count).toBe(0);
  expect(await refusalOf(admin, 'DELETE', `/tags/${tag.id}`)).toMatch(/^409 .*Meus VIPs/);
});

it('changes a selection at once, and all matches in the background', async () => {
  const { admin, user } = await givenCompany(product);
  const agent = await user();
  await addFields(admin, { Filhos: 'number' });
  await importSheet(admin, longCsv(1300));
  const tag = await admin.post('/tags', { name: 'Feira' });
  const count = async (...all) => (await admin.get(`/contacts/count?${asQuery({ all })}`)).count;
  const ids = (await admin.get('/contacts')).contacts.slice(0, 3).map(({ id }) => id);
  const tagging = { action: 'tag', tagId: tag.id };

  expect(
    await agent.post('/contacts/bulk', { ids, change: { action: 'setField', key: 'filhos', value: '2' } }),
  ).toEqual({ count: 3, isDone: true });
  expect(await count({ field: 'filhos', op: 'is', value: 2 })).toBe(3);
  expect(
    await refusalOf(agent, 'POST', '/contacts/bulk', {
      ids,
      change: { action: 'setField', key: 'filhos', value: 'x' },
    }),
  ).toMatch(/^400 .*número/);
  expect(await agent.outcome('POST', '/contacts/bulk', { isAll: true, change: tagging })).toBe(
    '403 ERR_NO_PERMISSION',
  );
  expect(await agent.outcome('POST', '/contacts/bulk', { ids, change: { action: 'delete' } })).toBe(
    '403 ERR_NO_PERMISSION',
  );
  expect(await admin.outcome('POST', '/contacts/bulk', { change: { action: 'delete' } })).toMatch(/^400/);

  const filter = { all: [{ field: 'filhos', op: 'isEmpty' }] };
  expect(await admin.post('/contacts/bulk', { isAll: true, filter, change: tagging })).toEqual({
    count: 1297,
    isDone: false,
  });
  await expect.poll(() => count({ field: 'tag', op: 'is', value: tag.id })).toBe(1297);
  const { text } = await admin.attempt(
    'GET',
    `/contacts/export?${asQuery({ all: [{ field: 'tag', op: 'isEmpty' }] })}`,
  );
  expect(text.trim().split('\r\n')).toHaveLength(4);

  const named = { field: 'name', op: 'contains', value: '12' };
  await admin.post('/contacts/bulk', { isAll: true, filter: { all: [named] }, change: { action: 'delete' } });
  await expect.poll(() => count(named)).toBe(0);
  expect(await count()).toBe(1300 - 132);
});

it('keeps the user and the store that a segment names', async () => {
  const { admin, user } = await givenCompany(product);
  const store = await admin.post('/stores', { name: 'Centro', address: 'Rua A, 1', phone: '11988887777' });
  for (const [field, path, { id }] of [
    ['owner', 'users', await user()],
    ['store', 'stores', store],
  ]) {
    await admin.post('/segments', {
      name: `Por ${field}`,
      filter: { all: [{ field, op: 'is', value: id }] },
    });
    expect(await refusalOf(admin, 'DELETE', `/${path}/${id}`)).toContain(`segmentos (Por ${field})`);
  }
});
