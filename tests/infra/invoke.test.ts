import { api, urlOf } from '@balcao/contracts';
import { authenticate, authenticateConnection, Company, query, sql } from '@balcao/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenCompany, PASSWORD } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ withWorker: false });
const { invoke } = await product.api.start();

/** A user who calls both ways: `direct` and `overHttp` should give the same. */
async function callerAs({ email }) {
  const { token } = await callerOf(product.url).post('/auth/login', { email, password: PASSWORD });
  return {
    actor: () => authenticate(token),
    direct: async (endpoint, input = {}) =>
      invoke(endpoint, await authenticate(token), { ...input, language: 'en' }).then(
        (body) => ({ status: 200, body }),
        (refusal) => ({ status: refusal.status, body: refusal.toBody('en') }),
      ),
    async overHttp(endpoint, input = {}) {
      const response = await fetch(product.url + urlOf(endpoint, input), {
        method: endpoint.method,
        headers: {
          Authorization: `Bearer ${token}`,
          'Accept-Language': 'en',
          'Content-Type': 'application/json',
        },
        body: input.body && JSON.stringify(input.body),
      });
      return { status: response.status, body: await response.json() };
    },
  };
}

async function sameBothWays({ direct, overHttp }, endpoint, input?) {
  const answer = await direct(endpoint, input);
  expect(answer).toEqual(await overHttp(endpoint, input));
  return answer.body;
}

const company = await givenCompany(product, { plan: { useKanban: false } });
const rui = await company.user();
const [admin, agent] = [await callerAs(await company.user({ profile: 'admin' })), await callerAs(rui)];
const entries = () =>
  query(
    sql`SELECT action, user_id, subject, changes, address FROM audit_entries WHERE action LIKE 'queues.%' ORDER BY id`,
  );

it('refuses as the route does, and for the same reason first', async () => {
  const errorOf = async (...call) => (await sameBothWays(...call)).error;
  expect(await errorOf(agent, api.queues.create, { body: { name: 5 } })).toBe('ERR_NO_PERMISSION');
  expect(await errorOf(admin, api.kanban.cards, { query: { lane: 'x' } })).toBe('ERR_PLAN_LACKS_FEATURE');
  expect(await errorOf(admin, api.queues.show, { params: { id: 999_999 } })).toBe('ERR_NO_QUEUE_FOUND');
  const renaming = (id) => [agent, api.users.update, { params: { id }, body: { name: '' } }];
  expect(await errorOf(...renaming(company.admin.id))).toBe('ERR_NO_PERMISSION');
  expect(await errorOf(...renaming(rui.id))).toBe('ERR_VALIDATION');
});

it('lets an overdue company only pay', async () => {
  const late = await givenCompany(product);
  const payer = await callerAs(late.admin);
  await Company.update({ dueDate: '2020-01-01' }, { where: { id: late.companyId } });
  expect(await sameBothWays(payer, api.queues.list)).toMatchObject({ error: 'ERR_COMPANY_OVERDUE' });
  expect((await payer.direct(api.billing.invoices)).status).toBe(200);
});

it('takes only the kind of actor that the endpoint is for', async () => {
  await company.admin.post('/whatsapp', { name: 'Loja', token: 'token-of-the-shop' });
  const system = await authenticateConnection('token-of-the-shop');
  for (const actor of [undefined, system])
    await expect(invoke(api.queues.list, actor)).rejects.toMatchObject({ code: 'ERR_NOT_SIGNED_IN' });
  for (const actor of [undefined, await admin.actor()])
    await expect(invoke(api.external.send, actor)).rejects.toMatchObject({ code: 'ERR_INVALID_TOKEN' });
});

it('reads no body for a call that it refuses anyway', async () => {
  const readBody = vi.fn<() => Promise<unknown>>();
  expect((await agent.direct(api.queues.create, { readBody })).status).toBe(403);
  expect((await admin.direct(api.queues.update, { params: { id: 'x' }, readBody })).body.error).toBe(
    'ERR_VALIDATION',
  );
  expect(readBody).not.toHaveBeenCalled();
});

it('validates as the route does', async () => {
  const { fields } = await sameBothWays(admin, api.queues.create, { body: { name: 5, color: '#123456' } });
  expect(Object.keys(fields)).toEqual(['name']);
  const deep = Array.from({ length: 100 }).reduce((inner) => ({ inner }), {});
  expect((await sameBothWays(admin, api.queues.create, { body: deep })).error).toBe('ERR_BODY_TOO_DEEP');
  const { body } = await admin.direct(api.tags.create, { body: { name: 'a\0b', color: '#123456' } });
  expect(body.name).toBe('a\uFFFDb');
});

it('presents as the route does, in the language of the call', async () => {
  const shown = await sameBothWays(admin, api.users.show, { params: { id: rui.id } });
  expect(shown.email).toBe(rui.email);
  expect(shown).not.toHaveProperty('passwordHash');
  const { id } = await company.admin.post('/tags', { name: 'Frio', color: '#654321' });
  expect((await admin.direct(api.tags.remove, { params: { id } })).body).toEqual({
    message: 'Record deleted.',
  });
});

it("audits as the route does, in the action's transaction", async () => {
  const { id } = await company.queue({ name: 'Vendas' });
  const rename = (name) => ({ params: { id }, body: { name }, ipAddress: '127.0.0.1' });
  await admin.overHttp(api.queues.update, rename('Oficina'));
  await admin.overHttp(api.queues.update, rename('Vendas'));
  await admin.direct(api.queues.update, rename('Oficina'));
  const recorded = await entries();
  expect(recorded.at(-1)).toEqual(recorded.at(-3));
  expect(recorded.at(-1).changes).toEqual([{ field: 'name', from: 'Vendas', to: 'Oficina' }]);

  await query(sql`ALTER TABLE audit_entries ADD CONSTRAINT refuses_one CHECK (subject <> 'Peças')`);
  onTestFinished(() => query(sql`ALTER TABLE audit_entries DROP CONSTRAINT refuses_one`));
  await expect(invoke(api.queues.update, await admin.actor(), rename('Peças'))).rejects.toThrow(
    'refuses_one',
  );
  expect(await entries()).toEqual(recorded);
  expect(await sameBothWays(admin, api.queues.show, { params: { id } })).toMatchObject({ name: 'Oficina' });
});

it('does not offer what only HTTP can carry', async () => {
  for (const endpoint of [api.auth.logout, api.spreadsheets.exportContacts])
    expect((await admin.direct(endpoint)).body.error).toBe('ERR_NO_ROUTE_FOUND');
});
