import { moneyInput } from '@balcao/contracts';
import { Router } from 'express';
import { z } from 'zod';
import { parse } from '../whatsapp/index.ts';
import { faults } from './bank.ts';
import type { Payments } from './startPayments.ts';

const byCode = z.object({ code: z.string() });
const payment = byCode.extend({
  value: moneyInput.optional(),
  silently: z.boolean().optional(),
  anyway: z.boolean().optional(),
});
const refund = payment.extend({ pending: z.boolean().optional() });

export const paymentRoutes = (payments: Payments) =>
  Router()
    .get('/pix', (_request, response) => response.json(payments.bank.ledger.charges))
    .post('/pix/pay', async ({ body }, response) => {
      const { code, ...options } = parse(payment, body);
      response.json({ notified: await payments.pay(code, options) });
    })
    .post('/pix/refund', async ({ body }, response) => {
      const { code, ...options } = parse(refund, body);
      response.json({ notified: await payments.refund(code, options) });
    })
    .post('/pix/notify', async ({ body }, response) => {
      response.json({ notified: await payments.notify(parse(byCode, body).code) });
    })
    .post('/pix/fault', ({ body }, response) => {
      payments.bank.fault = parse(z.object({ fault: z.enum(faults).nullable() }), body).fault;
      response.json({});
    });
