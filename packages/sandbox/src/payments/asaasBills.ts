import { writeBrCode } from '@balcao/core';
import { Router } from 'express';

/** The key of a company's own account, as against the platform's. */
export const COMPANY_ASAAS_KEY = '$aact_sandbox_company';

const CUSTOMERS = [
  { id: 'cus_1', name: 'Caio Brandão', cpfCnpj: '52998224725', phone: null, mobilePhone: '11988887777' },
  { id: 'cus_2', name: 'Caio Brandão', cpfCnpj: '52998224725', phone: null, mobilePhone: null },
  { id: 'cus_3', name: 'Entregas Rápidas', cpfCnpj: '11222333000181', phone: '1130004000', mobilePhone: '' },
  { id: 'cus_4', name: 'Lúcia Bragança', cpfCnpj: '11144477735', phone: null, mobilePhone: '31988770002' },
];

const BILLS = (
  [
    ['cus_1', 'PENDING', '2099-01-10', 489.9, 'BOLETO', 'Parcela 9 de 36'],
    ['cus_1', 'OVERDUE', '2025-04-10', 489.9, 'BOLETO', 'Parcela 8 de 36'],
    ['cus_2', 'OVERDUE', '2025-03-10', 1250, 'BOLETO', 'Revisão de 10 mil km'],
    ['cus_3', 'PENDING', '2099-02-05', 320, 'PIX', 'Troca de pneus'],
    ['cus_4', 'RECEIVED', '2025-01-10', 99, 'PIX', 'Troca de óleo'],
  ] as const
).map(([customer, status, dueDate, value, billingType, description], index) => ({
  id: `pay_${index + 1}`,
  customer,
  status,
  dueDate,
  value,
  billingType,
  description,
}));

/** Answers the calls made with a company's key, and leaves the others to the platform's account. */
export function asaasBills(pageOf: (all: object[]) => object, pixKey: string) {
  const matching = (rows: Record<string, unknown>[], filters: Record<string, unknown>) =>
    pageOf(
      rows.filter((row) => Object.keys(row).every((name) => !filters[name] || filters[name] === row[name])),
    );

  return Router()
    .use((request, _response, next) =>
      request.get('access_token') === COMPANY_ASAAS_KEY ? next() : next('router'),
    )
    .get('/v3/customers', ({ query }, response) => response.json(matching(CUSTOMERS, query)))
    .get('/v3/payments', ({ query }, response) => response.json(matching(BILLS, query)))
    .get('/v3/payments/:id/:code', ({ params: { id, code } }, response) => {
      const bill = BILLS.find((known) => known.id === id);
      if (!bill) return void response.status(404).end();
      const value = bill.value.toFixed(2);
      if (code === 'pixQrCode')
        response.json({
          payload: writeBrCode({ key: pixKey, name: 'Sandbox', city: 'Sandbox', value, txid: 'SANDBOX' }),
        });
      else if (code === 'identificationField' && bill.billingType === 'BOLETO')
        response.json({ identificationField: value.replace('.', '').padStart(47, '0') });
      else
        response
          .status(400)
          .json({ errors: [{ code: 'invalid_action', description: 'A cobrança não é um boleto' }] });
    });
}
