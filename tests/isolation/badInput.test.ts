import { listEndpoints } from '@balcao/contracts';
import * as fc from 'fast-check';
import request from 'supertest';
import { expect, it } from 'vitest';
import { givenCompany } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { requestFor } from './requests.ts';
import { givenTenant } from './tenant.ts';

const product = await startProduct();
const shop = await givenTenant(product, 'nosso');
const { admin } = shop;
const { admin: owner } = await givenCompany(product, { admin: { super: true } });

const post = (body, type = 'application/json') =>
  request(product.url).post('/api/queue').auth(admin.token, { type: 'bearer' }).type(type).send(body);
const outcomeOf = ({ status, body }) => `${status} ${body.error}`;

it('names the cause of a body that cannot be read', async () => {
  expect(outcomeOf(await post('{"name": '))).toBe('400 ERR_MALFORMED_JSON');
  expect(outcomeOf(await post('name=a', 'text/plain'))).toBe('415 ERR_UNSUPPORTED_CONTENT');
  expect(outcomeOf(await post('{}', 'application/json; charset=latin1'))).toBe('415 ERR_UNSUPPORTED_CONTENT');
  expect(outcomeOf(await post('{}').set('Content-Encoding', 'gzip'))).toBe('400 ERR_MALFORMED_REQUEST');
  expect(outcomeOf(await post(JSON.stringify({ name: 'a'.repeat(1_100_000) })))).toBe(
    '413 ERR_BODY_TOO_LARGE',
  );
  expect(outcomeOf(await post('['.repeat(200_000) + ']'.repeat(200_000)))).toBe('400 ERR_BODY_TOO_DEEP');
  expect(outcomeOf(await post('['.repeat(32) + ']'.repeat(32)))).toBe('400 ERR_VALIDATION');
  expect(outcomeOf(await post('null'))).toBe('400 ERR_VALIDATION');
});

it('names the cause of an address that leads nowhere', async () => {
  expect(await admin.outcome('GET', '/tickets/987654321987')).toBe('404 ERR_NO_TICKET_FOUND');
  expect(await admin.outcome('GET', '/tickets/abc')).toBe('400 ERR_VALIDATION');
  expect(await admin.outcome('GET', `/tickets/${'9'.repeat(30)}`)).toBe('400 ERR_VALIDATION');
  expect(await admin.outcome('GET', '/tickets/%E0%A4%A')).toBe('400 ERR_MALFORMED_REQUEST');
  expect(await admin.outcome('GET', '/nothing')).toBe('404 ERR_NO_ROUTE_FOUND');
});

it("says what is wrong with each field, in the caller's language", async () => {
  const refusalIn = async (language) =>
    (await post({ name: 'a', orderQueue: true }).set('Accept-Language', language)).body;
  expect((await refusalIn('en-GB,en;q=0.9')).fields).toEqual({
    name: 'Too short: use 2 characters or more',
    color: 'Required',
    orderQueue: 'Wrong type: expected number',
  });
  expect((await refusalIn('de')).message).toMatch(
    /^Dados inválidos\. name: Muito curto.*; color: Obrigatório/,
  );
});

it.each(['x[200000000]', `a${'[a]'.repeat(5000)}`])(
  'refuses a form field whose name would build a huge value (%#)',
  async (name) => {
    const response = await admin.upload(`/messages/${await shop.make('ticket')}`, 'medias', [], {
      [name]: '1',
    });
    expect(outcomeOf(response)).toBe('400 ERR_MALFORMED_REQUEST');
  },
);

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    '\0',
    '\ud800x',
    '$1',
    "'",
    '%',
    '\\',
    '',
    ' ',
    -1,
    0.5,
    1e21,
    2 ** 53 - 1,
    '__proto__',
    '99999999999999_1',
    '9999-12-31T23:59:59-23:00',
    [[]],
  ),
);

const withInput = listEndpoints().filter(
  ({ endpoint }) => [undefined, 'export'].includes(endpoint.rateLimit) && (endpoint.body ?? endpoint.query),
);

const forReads = new Map();
/** Reads change nothing, so they share their records. */
async function recordFor({ method }, kind) {
  if (method !== 'GET') return shop.make(kind);
  if (!forReads.has(kind)) forReads.set(kind, await shop.make(kind));
  return forReads.get(kind);
}

it.each(withInput)('$name never answers 5xx, whatever a field holds', async ({ endpoint }) => {
  const kinds = new Map();
  requestFor(endpoint, (kind) => kinds.set(kind, undefined));
  for (const kind of kinds.keys()) {
    // The shop itself must stay open, and on its plan.
    const isSpare = kind === 'company' && endpoint.access === 'platform.manage';
    kinds.set(kind, isSpare ? (await givenCompany(product)).companyId : await recordFor(endpoint, kind));
  }
  const caller = endpoint.access === 'platform.manage' ? owner : admin;
  const field = fc.constantFrom(...Object.keys((endpoint.body ?? endpoint.query).shape));

  const answers = fc.asyncProperty(field, oddValue, async (name, value) => {
    const [method, path, body] = requestFor(endpoint, (kind) => kinds.get(kind));
    const search = new URLSearchParams({ [name]: typeof value === 'string' ? value : JSON.stringify(value) });
    const response = await (body
      ? caller.attempt(method, path, { ...body, [name]: value })
      : caller.attempt(method, `${path}${path.includes('?') ? '&' : '?'}${search.toString()}`));
    expect(response.status).toBeLessThan(500);
  });
  await fc.assert(answers, { seed: 1, numRuns: 12 });
});
