import { once } from 'node:events';
import {
  changeSetting,
  Charge,
  config,
  DAY,
  guardedFetch,
  HOUR,
  MINUTE,
  query,
  readConfig,
  sql,
} from '@balcao/core';
import { beforeEach, describe, expect, it } from 'vitest';
import { givenInvoice } from '../support/billing.ts';
import { callerOf, listen } from '../support/caller.ts';
import { givenCompany, PASSWORD, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { payments, clock } = product;
const { bank } = payments;
const stranger = callerOf(product.url);
const CPF = '529.982.247-25';
const original = { ...config(), PUBLIC_URL: product.url };
bank.ledger.webhooks.asaas = `${product.url}/api/subscription/webhook`;

beforeEach(async () => {
  await Charge.truncate();
  clock.set('2031-01-28T15:00:00Z');
  Object.assign(config(), original);
  bank.fault = null;
});

const givenOwner = async () => (await givenCompany(product, { admin: { super: true } })).admin;

/** A company that owes R$ 99,90 on 31 January. */
async function givenDebtor(fields = {}) {
  const company = await givenCompany(product);
  const { admin, companyId } = company;
  const invoice = await givenInvoice(product, company, fields);
  const order = { invoiceId: invoice.id, document: CPF };
  const checks = sql`SELECT id FROM jobs WHERE company_id = ${companyId} AND name = 'verifyCharge'`;
  return {
    ...company,
    invoice,
    order,
    code: async (more = {}) => (await admin.post('/subscription', { ...order, ...more })).qrcode.qrcode,
    dueDate: async () => (await admin.get('/subscription/standing')).dueDate,
    checksPlanned: () => query(checks),
    /** Waits until the provider has been asked all that is due. */
    checked: () => until(async () => (await query(sql`${checks} AND due_at <= ${clock.now()}`)).length === 0),
  };
}

it('keeps one open invoice, which follows the plan, its price, the recurrence and the due date', async () => {
  const [owner, { admin, companyId }] = await Promise.all([givenOwner(), givenCompany(product)]);
  const plan = await owner.post('/plans', { name: 'Ouro', value: '49,90' });
  const after = async (changes) => {
    await owner.put(`/companies/${companyId}`, changes);
    return admin.get('/invoices/all');
  };
  expect(await after({ dueDate: '2031-01-31' })).toEqual([]);
  expect(await after({ planId: plan.id, dueDate: null })).toEqual([]);
  expect(await after({ dueDate: '2031-02-17' })).toEqual([]);

  await owner.put(`/companies/${companyId}`, { dueDate: '2031-02-16' });
  clock.advance(2 * MINUTE);
  const mail = await until(() => product.mail.received(admin.email)[0]);
  expect(mail.text).toMatch(/Ouro.*R\$\s49,90.*16\/02\/2031/);
  const [{ id }] = await admin.get('/invoices/all');

  await owner.put(`/plans/${plan.id}`, { value: '33.33' });
  expect(await after({ recurrence: 'TRIMESTRAL', dueDate: '2031-01-27' })).toMatchObject([
    { id, detail: 'Ouro', value: 99.99, dueDate: '2031-01-27', status: 'open', isOverdue: true },
  ]);
  for (const [term, found] of Object.entries({ OURO: 1, '27/01': 1, [`FATURA${id}`]: 1, prata: 0 })) {
    expect(await admin.get(`/invoices/all?searchParam=${term}`)).toHaveLength(found);
  }
  expect(await after({ dueDate: null })).toEqual([]);
  expect(await admin.outcome('POST', '/subscription', { invoiceId: id })).toBe('409 ERR_INVOICE_NOT_OPEN');
});

describe.each(['efi', 'asaas'] as const)('with %s', (provider) => {
  beforeEach(() => void (config().PAYMENT_PROVIDER = provider));

  it('renews once, for the price that the server set, whatever notices come', async () => {
    const { admin, order, code, dueDate, checked, companyId } = await givenDebtor();
    const socket = await admin.listen();
    const charge = await admin.post('/subscription', { ...order, price: 0.01, city: 'Recife' });
    expect(charge.valor.original).toBe('99.90');
    const pix = charge.qrcode.qrcode;
    expect(await code()).toBe(pix);
    expect((await admin.get('/subscription')).payer.addressCity).toBe('Recife');

    const { reference } = bank.withCode(pix);
    const forged = { pix: [{ txid: reference }], payment: { externalReference: reference } };
    expect(await stranger.outcome('POST', '/subscription/webhook?hmac=a', forged)).toBe(
      '401 ERR_INVALID_NOTICE',
    );
    expect(await payments.notify(pix)).toBe(true);
    await checked();
    expect(await dueDate()).toBe('2031-01-31');

    await payments.pay(pix);
    await Promise.all([payments.notify(pix), payments.notify(pix)]);
    await checked();
    expect(await dueDate()).toBe('2031-02-28');
    await expect
      .poll(() => socket.of('payment'))
      .toMatchObject([{ action: 'CONCLUIDA', company: { id: companyId, dueDate: '2031-02-28' } }]);
    expect(await admin.get('/invoices/all')).toMatchObject([{ status: 'paid', strayValue: 0 }]);
    await until(() => product.mail.received(admin.email).some(({ text }) => text.includes('até 28/02/2031')));
  });

  it('extends nothing for too little or for a second payment, and sells what the paid code showed', async () => {
    const { admin, code, dueDate, checked } = await givenDebtor();
    await payments.pay(await code(), { value: '99.89' });
    await checked();
    expect(await dueDate()).toBe('2031-01-31');

    const [monthly, yearly] = [await code(), await code({ recurrence: 'ANUAL' })];
    for (const pix of [monthly, yearly]) await payments.pay(pix).then(checked);
    expect(await dueDate()).toBe('2031-02-28');
    expect(await admin.get('/invoices/all')).toMatchObject([{ value: 99.9, strayValue: 1298.69 }]);
  });

  it('finds by polling a payment whose notice was missed', async () => {
    const { code, dueDate, checked } = await givenDebtor();
    await payments.pay(await code(), { silently: true });
    expect(await dueDate()).toBe('2031-01-31');
    clock.advance(MINUTE);
    await checked();
    expect(await dueDate()).toBe('2031-02-28');
  });

  it('takes back the months of a payment once all of it is refunded, and not before', async () => {
    const { admin, code, dueDate, checked } = await givenDebtor();
    const pix = await code({ recurrence: 'TRIMESTRAL' });
    await payments.pay(pix).then(checked);
    await payments.refund(pix, { value: '10.00' }).then(checked);
    await payments.refund(pix, { pending: true }).then(checked);
    expect(await admin.get('/invoices/all')).toMatchObject([{ status: 'paid', refundedValue: 10 }]);
    expect(await dueDate()).toBe('2031-04-30');

    await payments.refund(pix, { silently: true });
    clock.advance(MINUTE);
    await checked();
    await payments.notify(pix).then(checked);
    expect(await dueDate()).toBe('2031-01-31');
    expect(await admin.get('/invoices/all')).toMatchObject([
      { status: 'open', dueDate: '2031-01-31' },
      { status: 'refunded', strayValue: 0 },
    ]);
    await until(() => product.mail.received(admin.email).some(({ text }) => text.includes('estornado')));
  });

  it('keeps an invoice paid when either of its two payments is refunded', async () => {
    for (const [refunded, due] of [
      [0, '2032-01-31'],
      [1, '2031-02-28'],
    ] as const) {
      const { admin, code, dueDate, checked } = await givenDebtor();
      const codes = [await code(), await code({ recurrence: 'ANUAL' })];
      for (const pix of codes) await payments.pay(pix).then(checked);
      await payments.refund(codes[refunded]).then(checked);
      expect(await dueDate()).toBe(due);
      expect(await admin.get('/invoices/all')).toMatchObject([
        { status: 'paid', strayValue: 0, refundedValue: 0 },
      ]);
    }
  });

  it('changes nothing and names no server when the provider fails, and makes one charge however often it is tried', async () => {
    const { admin, order, code } = await givenDebtor();
    const before = bank.ledger.charges.length;
    const [choices, subscription] = [
      { recurrence: 'ANUAL', city: 'Recife' },
      await admin.get('/subscription'),
    ];
    for (const fault of ['down', 'nonsense', 'failing', 'forgetful', 'slow']) {
      bank.fault = fault;
      if (fault === 'slow') config().OUTBOUND_TIMEOUT_MS = 200;
      expect((await admin.attempt('POST', '/subscription', { ...order, ...choices })).body).toMatchObject({
        error: 'ERR_PAYMENT_PROVIDER_FAILED',
        message: expect.not.stringMatching(/\d/),
      });
    }
    expect(await admin.get('/subscription')).toEqual(subscription);
    bank.fault = null;
    config().OUTBOUND_TIMEOUT_MS = original.OUTBOUND_TIMEOUT_MS;
    const pix = await code(choices);
    expect(bank.ledger.charges.slice(before)).toMatchObject([{ code: pix, value: '1198.80' }]);
    expect((await admin.get('/subscription')).invoice).toMatchObject({ recurrence: 'ANUAL', value: 1198.8 });
  });
});

it('polls less and less often, and stops once the code has expired', async () => {
  const { code, checked, checksPlanned } = await givenDebtor();
  await code();
  clock.advance(40 * MINUTE);
  await checked();
  const { calls } = bank;
  clock.advance(15 * MINUTE);
  await checked();
  expect(await checksPlanned()).toHaveLength(1);
  expect(bank.calls).toBe(calls);
  clock.advance(2 * HOUR);
  await checked();
  expect(await checksPlanned()).toEqual([]);
});

it("needs Efí's certificate, and a right CPF or CNPJ for Asaas", async () => {
  const { admin, invoice } = await givenDebtor();
  const faultsOf = async (more) =>
    (await admin.attempt('POST', '/subscription', { invoiceId: invoice.id, ...more })).body.fields;
  config().PAYMENT_PROVIDER = 'asaas';
  expect(await faultsOf({})).toEqual({ document: 'Informe o CPF ou CNPJ de quem paga.' });
  expect(await faultsOf({ document: '529.982.247-26' })).toEqual({ document: 'CPF ou CNPJ inválido' });

  const anonymous = guardedFetch({ trusted: { ca: original.EFI_SERVER_CERTIFICATE } });
  const { calls } = bank;
  await expect(anonymous(original.EFI_URL)).rejects.toMatchObject({ code: 'ERR_OUTSIDE_UNREACHABLE' });
  expect(bank.calls).toBe(calls);
  for (const EFI_CERTIFICATE of ['', 'bm9uZQ==']) {
    expect(() => readConfig({ ...product.environment, EFI_CERTIFICATE })).toThrow('EFI_CERTIFICATE');
  }
});

it('gives a static code with no provider, which a super confirms once, and keeps to the end of the month', async () => {
  Object.assign(config(), { PAYMENT_PROVIDER: undefined, PIX_KEY: undefined });
  const [owner, { admin, invoice, order, code, dueDate }] = await Promise.all([givenOwner(), givenDebtor()]);
  expect(await admin.outcome('POST', '/subscription', { ...order, recurrence: 'ANUAL' })).toBe(
    '409 ERR_PAYMENTS_NOT_SET',
  );
  config().PIX_KEY = 'pix@example.test';
  expect(await code()).toMatch(new RegExp(`pix@example.test.*540599.90.*FATURA${invoice.id}6304`));

  const confirm = ({ id }, value) => owner.outcome('POST', `/invoices/${id}/confirm`, { value });
  expect(await confirm(invoice, '9.99')).toBe('409 ERR_INVOICE_CHANGED');
  const outcomes = await Promise.all([confirm(invoice, 99.9), confirm(invoice)]);
  expect(new Set(outcomes)).toEqual(new Set(['200', '409 ERR_INVOICE_NOT_OPEN']));
  expect(await dueDate()).toBe('2031-02-28');

  clock.advance(20 * DAY);
  const [again, later] = await Promise.all([owner, admin].map(({ email }) => signIn(product, email)));
  const [next] = await later.get('/invoices/all');
  await again.post(`/invoices/${next.id}/confirm`);
  expect((await later.get('/subscription/standing')).dueDate).toBe('2031-03-31');
});

it.each([
  ['2031-01-18', '2031-02-18'],
  ['2031-01-17', '2031-02-28'],
  ['2029-06-05', '2031-02-28'],
])('renews a company that was due on %s, and pays on 28 January, until %s', async (due, renewed) => {
  const { admin, code, checked, dueDate } = await givenDebtor({ dueDate: due });
  await payments.pay(await code()).then(checked);
  expect(await dueDate()).toBe(renewed);
  expect(await admin.outcome('GET', '/tickets')).toBe('200');
});

it("locks a company at the midnight that ends its due date, in the company's time zone", async () => {
  clock.set('2031-02-01T03:55:00Z');
  const company = await givenCompany(product);
  const { admin, companyId } = company;
  await admin.put('/settings/timeZone', { value: 'America/Manaus' });
  await admin.post('/whatsapp', { name: 'Loja', token: 'token-vencido' });
  const invoice = await givenInvoice(product, company, { dueDate: '2031-01-31' });
  const agent = await company.user();
  const [adminSocket, agentSocket] = await Promise.all([admin.listen(), agent.listen()]);
  expect(await agent.get('/subscription/standing')).toMatchObject({ daysLeft: 0, isLocked: false });

  const told = Promise.all([once(adminSocket.socket, 'gap'), once(agentSocket.socket, 'disconnect')]);
  clock.advance(5 * MINUTE);
  await told;
  const refusal = await stranger.attempt('POST', '/auth/login', { email: agent.email, password: PASSWORD });
  expect(refusal.body.message).toBe('Sua assinatura venceu em 31/01/2031. Entre em contato com o suporte.');
  expect(await agent.outcome('GET', '/auth/me')).toBe('401 ERR_COMPANY_OVERDUE');
  await expect(listen(product.url, { auth: { token: agent.token } })).rejects.toThrow('ERR_COMPANY_OVERDUE');
  expect(await admin.outcome('GET', '/tickets')).toBe('402 ERR_COMPANY_OVERDUE');
  expect(await admin.outcome('PUT', `/users/${admin.id}`, { name: 'Outra' })).toBe('402 ERR_COMPANY_OVERDUE');
  const message = { number: '5511988887777', body: 'Oi' };
  expect(await callerOf(product.url, 'token-vencido').outcome('POST', '/messages/send', message)).toBe(
    '402 ERR_COMPANY_OVERDUE',
  );

  adminSocket.heard.length = 0;
  await changeSetting({ companyId }, 'returnWindow', '5');
  await payments.pay((await admin.post('/subscription', { invoiceId: invoice.id })).qrcode.qrcode);
  await until(() => adminSocket.of('payment').length > 0);
  expect(adminSocket.of('settings')).toEqual([]);
  expect(await agent.outcome('GET', '/tickets')).toBe('200');
});

it("shows the checkout's address on the company, but not the payer's document", async () => {
  const { admin, companyId, code } = await givenDebtor();
  await code({ firstName: 'Ana', lastName: 'Lima', city: 'Recife' });
  const company = await admin.get(`/companies/${companyId}`);
  expect(company).toMatchObject({ billingName: 'Ana Lima', addressCity: 'Recife', addressState: '' });
  expect(company).not.toHaveProperty('billingDocument');
  expect(await admin.get('/subscription')).toMatchObject({ isTrial: true, trialExpiration: '2031-01-31' });
});

it('renews once when two codes of one invoice are paid and a super confirms it, all at once', async () => {
  const [owner, debtor] = await Promise.all([givenOwner(), givenDebtor()]);
  const { admin, invoice, code, dueDate, checked } = debtor;
  const codes = [await code({ recurrence: 'ANUAL' }), await code({ recurrence: 'MENSAL' })];
  const confirmed = owner.outcome('POST', `/invoices/${invoice.id}/confirm`, {});
  await Promise.all([confirmed, ...codes.map((pix) => payments.pay(pix))]);
  await checked();
  const [paid, ...others] = await admin.get('/invoices/all');
  expect(others).toEqual([]);
  expect(await dueDate()).toBe({ MENSAL: '2031-02-28', ANUAL: '2032-01-31' }[paid.recurrence]);
});

it("keeps a deleted company's paid invoices under its name alone, and still follows their refunds", async () => {
  const [owner, { companyId, invoice, code, checked }] = await Promise.all([givenOwner(), givenDebtor()]);
  const pix = await code({ firstName: 'Ana Lima', city: 'Recife' });
  await payments.pay(pix).then(checked);
  const { name } = await owner.put(`/companies/${companyId}`, {
    email: 'ana@example.test',
    dueDate: '2031-02-01',
  });
  const itsInvoices = async () => (await owner.get('/invoices')).filter((one) => one.companyId === companyId);
  expect(await itsInvoices()).toHaveLength(2);

  await owner.delete(`/companies/${companyId}`);
  const purge = sql`SELECT id FROM jobs WHERE company_id = ${companyId} AND name = 'companyPurge'`;
  await until(async () => (await query(purge)).length === 0);
  expect(await itsInvoices()).toMatchObject([
    { id: invoice.id, status: 'paid', value: 99.9, companyName: name, isCompanyDeleted: true },
  ]);
  expect(await query(sql`SELECT id FROM users WHERE company_id = ${companyId}`)).toEqual([]);
  const left = JSON.stringify(await query(sql`SELECT * FROM companies WHERE id = ${companyId}`));
  expect(left).not.toMatch(/Ana Lima|Recife|52998224725|ana@/);
  expect(await owner.outcome('GET', `/companies/${companyId}`)).toBe('404 ERR_NO_COMPANY_FOUND');

  await payments.refund(pix).then(checked);
  expect(await itsInvoices()).toMatchObject([{ status: 'refunded' }]);
});
