import { isTaxId } from '@balcao/contracts';
import express, { type Request, type Response } from 'express';
import { z } from 'zod';
import { asaasBills } from './asaasBills.ts';
import { PIX_KEY, postNotice, type Bank } from './bank.ts';
import { amountKept, type FakeCharge } from './fakeCharge.ts';

export const ASAAS_ACCOUNT = { key: '$aact_sandbox', webhookToken: 'sandbox-webhook-token' };

/** Any key that starts with `$aact_company` is a company's account. Nothing, for the platform's. */
const accountOf = (request: Request) => /^\$aact_company.*/.exec(request.get('access_token') ?? '')?.[0];

const newCustomer = z.object({ name: z.string().min(1), cpfCnpj: z.string().refine(isTaxId) });
const newPayment = z.object({
  customer: z.string(),
  billingType: z.literal('PIX'),
  value: z.number().positive(),
  dueDate: z.iso.date(),
  description: z.string().default(''),
  externalReference: z.string().default(''),
});

const errorOf = (code: string, description: string) => ({ errors: [{ code, description }] });

const refuse = (response: Response, code: string, description: string) =>
  void response.status(400).json(errorOf(code, description));

const pageOf = (all: object[]) => ({
  hasMore: all.length > 10,
  totalCount: all.length,
  data: all.slice(0, 10),
});

/** The payment's status, and the event that tells of it. */
function stateOf(charge: FakeCharge): [status: string, event: string] {
  const { paid, refunds } = charge;
  if (!refunds) return [paid ? 'RECEIVED' : 'PENDING', 'PAYMENT_RECEIVED'];
  if (refunds.some(({ isPending }) => isPending)) return ['REFUND_IN_PROGRESS', 'PAYMENT_REFUND_IN_PROGRESS'];
  return amountKept(charge) > 0
    ? ['RECEIVED', 'PAYMENT_PARTIALLY_REFUNDED']
    : ['REFUNDED', 'PAYMENT_REFUNDED'];
}

const present = (charge: FakeCharge) => ({
  id: `pay_${charge.id}`,
  status: stateOf(charge)[0],
  billingType: 'PIX',
  value: Number(charge.paid ?? charge.value),
  dueDate: charge.dueDate,
  externalReference: charge.reference,
  deleted: false,
  refunds:
    charge.refunds?.map(({ value, isPending }) => ({
      status: isPending ? 'PENDING' : 'DONE',
      value: Number(value),
    })) ?? null,
});

export const notifyAsAsaas = ({ ledger }: Bank, charge: FakeCharge) =>
  postNotice(
    ledger.webhooks[charge.account ?? 'asaas'],
    {
      id: `evt_${charge.id}`,
      event: stateOf(charge)[1],
      payment: present({ paid: charge.value, ...charge }),
    },
    { 'asaas-access-token': ASAAS_ACCOUNT.webhookToken },
  );

/** Asaas's API, below `/v3`. As there, a list with no filter holds everything. */
export function fakeAsaas(bank: Bank) {
  const customers: { id: string; cpfCnpj: string }[] = [];
  const find = (request: Request) =>
    bank.chargesAt('asaas', accountOf(request)).find(({ id }) => `pay_${id}` === request.params.id);
  return express()
    .use(bank.misbehave(errorOf('internal_error', 'Ocorreu um erro na aplicação')), express.json())
    .use(asaasBills(pageOf, PIX_KEY))
    .use((request, response, next) => {
      if (
        (accountOf(request) || request.get('access_token') === ASAAS_ACCOUNT.key) &&
        request.get('user-agent')
      )
        next();
      else response.status(401).json(errorOf('invalid_access_token', 'A chave de API fornecida é inválida'));
    })
    .get('/v3/customers', ({ query }, response) => {
      response.json(pageOf(customers.filter(({ cpfCnpj }) => !query.cpfCnpj || cpfCnpj === query.cpfCnpj)));
    })
    .post('/v3/customers', ({ body }, response) => {
      const { data } = newCustomer.safeParse(body);
      if (!data) return refuse(response, 'invalid_object', 'O nome ou o CPF/CNPJ informado é inválido');
      customers.push({ ...data, id: `cus_${customers.length + 1}` });
      response.json(customers.at(-1));
    })
    .get('/v3/payments', (request, response) => {
      const { externalReference } = request.query;
      const found = bank
        .chargesAt('asaas', accountOf(request))
        .filter(
          ({ reference, isCancelled, paid }) =>
            (paid || !isCancelled) && (!externalReference || reference === externalReference),
        );
      response.json(pageOf(found.map(present)));
    })
    .post('/v3/payments', (request, response) => {
      const { data } = newPayment.safeParse(request.body);
      if (!data) return refuse(response, 'invalid_object', 'Os dados da cobrança são inválidos');
      const { customer, value, dueDate, description, externalReference: reference } = data;
      if (!customers.some(({ id }) => id === customer))
        return refuse(response, 'invalid_customer', 'Cliente inválido ou não informado');
      const charge = bank.open({
        provider: 'asaas',
        account: accountOf(request),
        reference,
        value: value.toFixed(2),
        dueDate,
        description,
      });
      if (bank.fault === 'forgetful') request.socket.destroy();
      else response.json(present(charge));
    })
    .delete('/v3/payments/:id', (request, response) => {
      const charge = find(request);
      if (!charge || charge.paid)
        return refuse(response, 'invalid_action', 'Só é possível remover cobranças pendentes ou vencidas');
      charge.isCancelled = true;
      bank.save();
      response.json({ deleted: true, id: request.params.id });
    })
    .get('/v3/payments/:id/pixQrCode', (request, response) => {
      const charge = find(request);
      if (charge)
        response.json({ payload: bank.codeOf(charge), expirationDate: `${charge.dueDate} 23:59:59` });
      else response.status(404).end();
    });
}
