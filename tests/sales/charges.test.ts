import { config, DAY, MINUTE, query, runAction, seal, sql } from '@balcao/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenShop, PASSWORD, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenPaymentAccount, plainSpaces } from '../support/sales.ts';

const product = await startProduct();
config().PUBLIC_URL = product.url;
const { payments } = product;
const shop = await givenShop(product);
const { admin, agent } = shop;
const CPF = '529.982.247-25';

async function givenCharge(value = '350', more = {}) {
  const { customer, ticket } = await shop.attending();
  const charge = await agent.post('/charges', { ticketId: ticket.id, value, document: CPF, ...more });
  return {
    ...charge,
    customer,
    ticket,
    read: () => agent.get(`/charges/${charge.id}`),
    check: () => agent.post(`/charges/${charge.id}/check`),
    deal: () => agent.get(`/deals/${charge.dealId}`),
    news: async () =>
      (await agent.get(`/tickets/${ticket.id}/timeline`))
        .filter(({ kind }) => kind === 'charge')
        .map(({ text }) => text),
    receipts: async () =>
      (await shop.textsIn(ticket)).filter((text) => text.startsWith('Recebemos')).map(plainSpaces),
  };
}

function misbehave(fault) {
  payments.bank.fault = fault;
  onTestFinished(() => void (payments.bank.fault = null));
}

it('sends nothing until the company has said where it is paid', async () => {
  const { ticket } = await shop.attending();
  expect(await agent.outcome('POST', '/charges', { ticketId: ticket.id, value: 10 })).toBe(
    '409 ERR_PAYMENT_ACCOUNT_NOT_SET',
  );
});

describe.each(['efi', 'asaas'])('at %s', (provider) => {
  it('sends the picture and then the code alone, and wins the deal on the word of the bank', async () => {
    const account = await givenPaymentAccount(product, admin, provider);
    if (account.apiKey) payments.bank.ledger.webhooks[account.apiKey] = account.noticeUrl;
    const charge = await givenCharge('R$ 1.234,56', { description: 'Revisão {{nome}}' });
    await expect.poll(() => charge.customer.inbox().at(-1)).toBe(charge.code);
    const picture = product.whatsapp.received(charge.customer.number).at(-2);
    expect([picture.kind, plainSpaces(picture.text).split('\n', 2)]).toEqual([
      'image',
      ['Pix de *R$ 1.234,56*', 'Referente a: Revisão {{nome}}'],
    ]);

    expect(await payments.notify(charge.code)).toBe(true);
    expect(await charge.check()).toMatchObject({ status: 'pending' });
    expect(await admin.outcome('POST', `/charges/${charge.id}/confirm`, { value: 1234.56 })).toBe(
      '409 ERR_CHARGE_CONFIRMED_BY_BANK',
    );

    await payments.pay(charge.code);
    await Promise.all([payments.notify(charge.code), charge.check(), charge.check()]);
    expect(await charge.read()).toMatchObject({ status: 'paid', received: 1234.56 });
    expect(await charge.deal()).toMatchObject({
      status: 'won',
      value: 1234.56,
      received: 1234.56,
      ownerId: agent.id,
    });
    expect(await charge.news()).toEqual(['paid 1234.56']);
    expect(await charge.receipts()).toEqual([
      'Recebemos o seu Pix de *R$ 1.234,56*. Obrigado!\nReferente a: Revisão {{nome}}',
    ]);
    expect(payments.bank.withCode(charge.code).account).toBe(account.apiKey ?? account.clientId);
  });

  it.each(['down', 'nonsense', 'failing', 'forgetful', 'garbled'])(
    'tells the agent and not the customer when the bank is %s, and a retry charges once',
    async (fault) => {
      const { ticket } = await shop.attending();
      const draft = { ticketId: ticket.id, value: 20, document: CPF, clientId: `${provider} ${fault}` };
      const before = payments.bank.ledger.charges.length;
      misbehave(fault);
      const { status, body } = await agent.attempt('POST', '/charges', draft);
      expect([status, body.message]).toEqual([502, expect.stringContaining('nada foi enviado ao cliente')]);
      expect(await shop.textsIn(ticket)).toEqual(['Olá']);
      expect(await agent.get(`/charges?contactId=${ticket.contactId}`)).toEqual([]);
      expect(await agent.get(`/deals?contactId=${ticket.contactId}`)).toMatchObject({ count: 0 });

      payments.bank.fault = null;
      const [first, second] = await Promise.all([
        agent.post('/charges', draft),
        provider === 'efi' && agent.post('/charges', draft),
      ]);
      expect([(second || first).id, (await agent.post('/charges', draft)).id]).toEqual([first.id, first.id]);
      expect(await shop.textsIn(ticket)).toHaveLength(3);
      expect(payments.bank.ledger.charges).toHaveLength(before + 1);
    },
  );

  it('cancels at the bank, and counts a payment that got in first', async () => {
    const charge = await givenCharge();
    expect(await agent.post(`/charges/${charge.id}/cancel`)).toMatchObject({ status: 'cancelled' });
    await expect.poll(() => payments.bank.withCode(charge.code).isCancelled).toBe(true);
    await payments.pay(charge.code, { anyway: true });
    await expect.poll(charge.news).toEqual(['cancelled 350.00', 'paid 350.00']);
  });

  it('follows refunds, and reopens the deal once no money is left', async () => {
    const charge = await givenCharge();
    await payments.pay(charge.code);
    await payments.refund(charge.code, { value: '50.10' });
    expect(await charge.check()).toMatchObject({ refunded: 50.1 });
    expect(await charge.deal()).toMatchObject({ received: 299.9 });
    await payments.refund(charge.code);
    expect(await charge.check()).toMatchObject({ status: 'refunded', refunded: 350 });
    expect(await charge.deal()).toMatchObject({ status: 'open', received: 0 });
  });
});

it("asks for the CPF at Asaas, unless the contact's record has it", async () => {
  const { ticket } = await shop.attending();
  const draft = { ticketId: ticket.id, value: 5 };
  expect(await agent.outcome('POST', '/charges', draft)).toBe('400 ERR_CHARGE_NEEDS_DOCUMENT');
  await admin.post('/contact-fields', { label: 'CPF', type: 'taxId' });
  await agent.put(`/contacts/${ticket.contactId}`, { fields: { cpf: CPF } });
  expect(await agent.outcome('POST', '/charges', draft)).toBe('200');
});

it('wins nothing for too little, and tells of too much and of paying twice', async () => {
  await givenPaymentAccount(product, admin);
  const short = await givenCharge();
  await payments.pay(short.code, { value: '349.99' });
  expect(await short.check()).toMatchObject({ status: 'underpaid' });
  expect([await short.news(), await short.receipts(), (await short.deal()).status]).toEqual([
    ['underpaid 0.01'],
    [],
    'open',
  ]);

  expect(await agent.post('/charges', { ticketId: short.ticket.id, value: 0.01 })).toMatchObject({
    dealId: short.dealId,
  });
  expect((await admin.get(`/deals?figure=received&contactId=${short.contactId}`)).total).toBe(349.99);

  const first = await givenCharge();
  const second = await agent.post('/charges', { ticketId: first.ticket.id, value: 350 });
  expect(second.dealId).toBe(first.dealId);
  await payments.pay(first.code);
  await expect.poll(() => agent.get(`/charges/${second.id}`)).toMatchObject({ status: 'cancelled' });
  await payments.pay(second.code, { anyway: true });
  await expect
    .poll(first.news)
    .toEqual(['paid 350.00', 'cancelled 350.00', 'paid 350.00', 'overpaid 350.00']);
  expect((await admin.get('/alerts')).filter(({ kind }) => kind === 'chargeMismatch')).toHaveLength(2);
  await payments.refund(second.code);
  await expect.poll(first.deal).toMatchObject({ status: 'won', received: 350 });
});

it('lets a lead with no value be paid in parts, and keeps a second purchase apart when asked to', async () => {
  const { ticket } = await shop.attending();
  const { id: dealId } = await agent.post('/deals', { contactId: ticket.contactId });
  const charge = (value, more) => agent.post('/charges', { ticketId: ticket.id, value, ...more });
  const [first, rest] = [await charge(350, { dealId }), await charge(900, { dealId })];
  await payments.pay(first.code);
  await expect
    .poll(() => agent.get(`/deals/${dealId}`))
    .toMatchObject({ status: 'won', value: 1250, received: 350 });
  expect(await agent.get(`/charges/${rest.id}`)).toMatchObject({ status: 'pending' });
  expect((await charge(5)).dealId).not.toBe((await charge(5, { dealId: null })).dealId);
});

it("takes no other account's word on a charge", async () => {
  const charge = await givenCharge();
  await givenPaymentAccount(product, admin);
  await query(sql`
    UPDATE payment_accounts SET secrets = ${seal(JSON.stringify({ certificate: payments.settings.EFI_CERTIFICATE }))}
    WHERE id = (SELECT account_id FROM customer_charges WHERE id = ${charge.id})`);
  expect(await agent.outcome('POST', `/charges/${charge.id}/check`)).toBe('502 ERR_CHARGE_NOT_CHECKED');
  expect(await admin.get('/alerts')).toContainEqual(expect.objectContaining({ kind: 'bankRefusing' }));
});

it('makes a static code for a plain key, which only somebody with the permission confirms', async () => {
  await givenPaymentAccount(product, admin, 'key');
  const charge = await givenCharge('99,9');
  expect(charge.code).toMatch(/0114\+5511988887777.*540599\.90.*5916Oficina Sao Joao6007Jundiai/);
  await charge.customer.write('Paguei, segue o comprovante');
  const confirm = (caller, value) => caller.outcome('POST', `/charges/${charge.id}/confirm`, { value });
  expect([await confirm(agent, 99.9), (await charge.check()).status]).toEqual([
    '403 ERR_NO_PERMISSION',
    'pending',
  ]);
  expect([await confirm(admin, 99.9), await confirm(admin, 99.9), await confirm(admin, 9)]).toEqual([
    '200',
    '200',
    '409 ERR_CHARGE_AMOUNT_FALLS',
  ]);
  expect([await charge.news(), (await charge.receipts()).length]).toEqual([['paid 99.90'], 1]);
  expect(await admin.outcome('POST', `/charges/${charge.id}/refund`, { value: 100 })).toBe(
    '409 ERR_REFUND_OVER_RECEIVED',
  );
  expect(await admin.post(`/charges/${charge.id}/refund`, { value: 99.9 })).toMatchObject({
    status: 'refunded',
  });
  expect(await admin.post(`/charges/${charge.id}/confirm`, { value: 199.8 })).toMatchObject({
    status: 'paid',
  });
  expect([(await charge.news()).at(-1), (await charge.deal()).status]).toEqual(['paid 99.90', 'won']);
});

it('asks for the password before the money goes elsewhere, tells every admin, and keeps no secret in sight', async () => {
  const other = await shop.user({ profile: 'admin' });
  const before = await admin.get('/payment-account');
  const change = (draft) => admin.outcome('PUT', '/payment-account', { currentPassword: PASSWORD, ...draft });
  expect(await change({ provider: 'asaas', apiKey: '$aact_company', currentPassword: 'Errada123' })).toMatch(
    /ERR_WRONG_PASSWORD/,
  );
  expect(await change({ provider: 'asaas', apiKey: 'outra' })).toBe('422 ERR_PAYMENT_ACCOUNT_REFUSED');
  expect(await change({ provider: 'key', pixKey: '11988887777', name: 'A', city: 'B' })).toBe(
    '400 ERR_VALIDATION',
  );
  expect(await admin.get('/payment-account')).toEqual(before);

  const { pixKey, clientSecret, certificate } = await givenPaymentAccount(product, admin);
  await expect.poll(() => JSON.stringify(product.mail.received(other.email))).toContain(pixKey);
  const seen = JSON.stringify([await admin.get('/audit'), await admin.get('/payment-account')]);
  expect(seen).toContain('paymentAccount.update');
  for (const secret of [clientSecret, certificate.slice(0, 100), PASSWORD])
    expect(seen).not.toContain(secret);
});

it("takes no notice without the company's secret, and leaves another system's webhook alone", async () => {
  const path = `/charges/notices?company=${shop.companyId}&hmac=outro`;
  expect(await callerOf(product.url).outcome('POST', path, {})).toMatch(/ERR_INVALID_NOTICE/);
  const { pixKey } = await givenPaymentAccount(product, admin);
  payments.bank.ledger.webhooks[pixKey] = 'https://erp.example.test/pix';
  await givenCharge();
  expect(payments.bank.ledger.webhooks[pixKey]).toBe('https://erp.example.test/pix');
  expect(payments.bank.ledger.webhooks.efi).toBeUndefined();
});

it('hides a charge with its ticket, and is sent by an action too', async () => {
  const { customer, ticket } = await shop.attending();
  await runAction({ companyId: shop.companyId }, 'charge.send', ticket.id, { value: 12 });
  await expect.poll(() => customer.inbox().at(-1)).toMatch(/^000201/);
  const [{ id }] = await agent.get(`/charges?contactId=${ticket.contactId}`);
  const colleague = await shop.user({ queueIds: [shop.sales.id] });
  expect(await colleague.get(`/charges?contactId=${ticket.contactId}`)).toEqual([]);
  expect(await colleague.outcome('POST', `/charges/${id}/cancel`)).toBe('404 ERR_NO_CHARGE_FOUND');
});

it('finds a payment with no notice, after a change of account and with the contact gone, and lets the unpaid expire', async () => {
  const [paid, erased, unpaid] = [await givenCharge(), await givenCharge(), await givenCharge()];
  await givenPaymentAccount(product, admin, 'key');
  await admin.delete(`/contacts/${erased.contactId}`);
  for (const { code } of [paid, erased]) await payments.pay(code, { silently: true });
  product.clock.advance(MINUTE);
  await expect.poll(paid.read).toMatchObject({ status: 'paid' });
  await expect.poll(erased.read).toMatchObject({ status: 'paid', contactId: null });

  product.clock.advance(DAY);
  const later = await signIn(product, agent.email);
  await expect.poll(() => later.get(`/charges/${unpaid.id}`)).toMatchObject({ status: 'expired' });
  await expect.poll(() => payments.bank.withCode(unpaid.code).isCancelled).toBe(true);
  expect((await later.get('/deals/neglected')).deals).toContainEqual(
    expect.objectContaining({ id: unpaid.dealId, reasons: ['quietCharge'] }),
  );
});
