import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenPaymentAccount } from '../support/sales.ts';

const product = await startProduct();
const { admin, agent, attending } = await givenShop(product);
const [small, large] = await Promise.all(
  [
    ['Urbana', 10_000],
    ['Trilha', 20_000],
  ].map(([name, value]) => admin.post('/motorcycles', { name, value, crmId: name })),
);

async function givenCustomer() {
  const { ticket } = await attending();
  return {
    ticket,
    quote: ({ id }) =>
      agent.post('/quotes', { ticketId: ticket.id, motorcycleId: id, options: [{ kind: 'cash' }] }),
    deals: async () =>
      (await agent.get(`/deals?contactId=${ticket.contactId}`)).deals.map(
        ({ title, value, status }) => `${title} ${value} ${status}`,
      ),
    outcomes: async () =>
      (await agent.get(`/quotes?contactId=${ticket.contactId}`)).map(({ status }) => status),
  };
}
const decide = ({ id }, status) => agent.put(`/quotes/${id}`, { status });

it("keeps a customer's quotes in one deal, and makes a second sale of a second motorcycle", async () => {
  const { quote, deals, outcomes } = await givenCustomer();
  const [first, second] = [await quote(small), await quote(large)];
  expect(await deals()).toEqual(['Trilha 20000 open']);
  await decide(first, 'won');
  expect([await deals(), await outcomes()]).toEqual([['Urbana 10000 won'], ['open', 'won']]);
  await decide(second, 'won');
  expect(await deals()).toEqual(['Trilha 20000 won', 'Urbana 10000 won']);
  await decide(second, 'void');
  expect([await deals(), await outcomes()]).toEqual([['Urbana 10000 won'], ['void', 'won']]);
  const [{ totals }, { totals: ofQuotes }] = [
    await admin.get('/sales-report'),
    await admin.get('/quotes/report'),
  ];
  expect([totals.won, totals.wonValue]).toEqual([ofQuotes.sales, ofQuotes.revenue]);
});

it('marks the quotes when their deal is decided, and leaves a deal with a value of its own alone', async () => {
  const { ticket, quote, deals, outcomes } = await givenCustomer();
  await agent.post('/deals', { contactId: ticket.contactId, title: 'Revisão', value: 350 });
  const first = await quote(small);
  const { dealId } = await quote(large);
  for (const [status, expected] of [
    ['won', ['won', 'open']],
    ['open', ['open', 'open']],
    ['lost', ['lost', 'lost']],
  ]) {
    await agent.put(`/deals/${dealId}`, { status });
    expect(await outcomes()).toEqual(expected);
  }
  await decide(first, 'open');
  expect(await deals()).toEqual(['Urbana 10000 open', 'Revisão 350 open']);
});

it('gives each of two sales its own price in either order, and keeps a price that was changed by hand', async () => {
  const { quote, deals } = await givenCustomer();
  const [first, second] = [await quote(small), await quote(large)];
  await agent.put(`/deals/${second.dealId}`, {
    items: [{ name: 'Trilha', quantity: 1, price: 19_500 }],
    status: 'won',
  });
  await decide(second, 'won');
  await decide(first, 'won');
  expect(await deals()).toEqual(['Urbana 10000 won', 'Trilha 19500 won']);
});

it('neither reprices a deal that is being paid, nor deletes a lead with its quote', async () => {
  await givenPaymentAccount(product, admin, 'key');
  const { ticket, quote, deals } = await givenCustomer();
  await agent.post('/deals', { contactId: ticket.contactId });
  await decide(await quote(large), 'void');
  const { dealId } = await quote(small);
  await agent.post('/charges', { ticketId: ticket.id, dealId, value: 10_000 });
  await quote(large);
  expect((await deals()).map((deal) => deal.replace(/^\w+ /, ''))).toEqual(['20000 open', '10000 open']);
  expect(dealId).toBeLessThan((await quote(large)).dealId);
});
