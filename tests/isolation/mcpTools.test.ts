// Every tool that the server lists, with inputs made from its own schema.
import { rolePermissions } from '@balcao/contracts';
import { describe, expect, it } from 'vitest';
import { givenKey } from '../support/apiKeys.ts';
import { callerOf } from '../support/caller.ts';
import { newNumber, until } from '../support/given.ts';
import { assistantOf } from '../support/mcp.ts';
import { startProduct } from '../support/product.ts';
import { givenPaymentAccount } from '../support/sales.ts';
import { givenTenant } from './tenant.ts';

const product = await startProduct();

async function givenSide(mark) {
  const { admin, agent, sales, customer } = await givenTenant(product, mark);
  const { id: ticket, contactId } = await customer(mark).write(mark);
  const { id: deal, stageId } = await admin.post('/deals', {
    contactId,
    title: mark,
    nextStepOn: '2020-01-01',
  });
  const { id: tag } = await admin.post('/tags', { name: mark, color: '#112233' });
  const article = await admin.post('/knowledge/articles', {
    title: mark,
    text: `${mark} garantia`,
    audience: 'customers',
  });
  await until(async () => (await admin.get(`/knowledge/${article.id}`)).status === 'ready');
  await givenPaymentAccount(product, admin);
  const ids = { ticket, contact: contactId, deal, stage: stageId, tag, user: agent.id, queue: sales.id };
  return { admin, ids, key: await givenKey(product, admin, rolePermissions) };
}

const [ours, theirs] = [await givenSide('Nossa'), await givenSide('Alheia')];
const [narrow, revoked] = [
  await givenKey(product, ours.admin, []),
  await givenKey(product, ours.admin, rolePermissions),
];
await ours.admin.delete(`/api-keys/${revoked.id}`);

const post = (caller, method, params?) =>
  caller
    .attempt('POST', '/mcp', { jsonrpc: '2.0', id: 1, method, params })
    .accept('application/json, text/event-stream');
const toolsOf = async (key) =>
  JSON.parse(/^data: (.*)/m.exec((await post(key, 'tools/list')).text)[1]).result.tools;
const tools = await toolsOf(ours.key);

/** By tool, the first key of one permission, or else of two, that lists it. */
const leastKeys = new Map();
for (const more of [[], ['tickets.read'], ['messages.send'], ['contacts.read']])
  for (const permission of rolePermissions.filter(
    (each) => more.length === 0 || /^(tickets\.manage|notes|charges|schedules|tasks)/.test(each),
  )) {
    const key = await givenKey(product, ours.admin, [permission, ...more]);
    for (const { name } of await toolsOf(key)) if (!leastKeys.has(name)) leastKeys.set(name, key);
  }

const EXAMPLES = { sendAt: '2099-01-01T10:00', value: 10, question: 'garantia', number: newNumber() };
const kindOf = (schema) => (schema.items ?? schema)['x-refers-to'];

/** What is required, and every id. `foreign` names the one id that is the other company's. */
const inputFor = ({ properties, required = [] }, foreign?) =>
  Object.fromEntries(
    Object.entries(properties).flatMap(([name, schema]) => {
      const id = (name === foreign ? theirs : ours).ids[kindOf(schema)];
      if (kindOf(schema)) return [[name, schema.items ? [id] : id]];
      return required.includes(name) ? [[name, EXAMPLES[name] ?? 'Um texto']] : [];
    }),
  );

it('has about twenty tools', () => expect(tools.length).toBeGreaterThanOrEqual(20));

it('gives a read-only key just the tools that read', async () => {
  const key = await givenKey(product, ours.admin, rolePermissions, { isReadOnly: true });
  expect(await toolsOf(key)).toEqual(tools.filter(({ annotations }) => annotations.readOnlyHint));
});

// Resolving comes last, since the others need the ticket.
describe.each(tools.toSorted((a, b) => +(a.name === 'resolve_ticket') - +(b.name === 'resolve_ticket')))(
  '$name',
  ({ name, inputSchema, annotations }) => {
    const input = inputFor(inputSchema);

    it('is refused with no key, a revoked one and one that is too narrow', async () => {
      for (const caller of [callerOf(product.url), revoked])
        expect((await post(caller, 'tools/call', { name, arguments: input })).status).toBe(401);
      // Every key may read the names of the company's users and queues.
      const answer = await (await assistantOf(product, narrow.token)).use(name, input).catch(String);
      expect(/not found/.test(answer)).toBe(name !== 'describe_company');
    });

    it("neither shows nor takes another company's records, and works on its own with the least key that lists it", async () => {
      const { use } = await assistantOf(product, ours.key.token);
      for (const field of Object.keys(input).filter((each) => kindOf(inputSchema.properties[each]))) {
        const answer = await use(name, inputFor(inputSchema, field)).then(JSON.stringify, String);
        expect(answer).not.toContain('Alheia');
        expect(annotations.readOnlyHint || /"ERR_(NO_\w+_FOUND|\w+_NOT_FOUND)"/.test(answer)).toBe(true);
      }
      const isList = annotations.readOnlyHint && !inputSchema.required;
      const least = await assistantOf(product, leastKeys.get(name).token);
      for (const given of isList ? [input, {}] : [])
        expect(JSON.stringify(await use(name, given))).not.toContain('Alheia');
      expect(JSON.stringify(await least.use(name, input))).not.toContain('Alheia');
    });
  },
);
