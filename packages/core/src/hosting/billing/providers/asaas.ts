import { moneyInput, todayIn } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { now } from '../../../infra/runtime/index.ts';
import { asaasRecord as record, callAsaas } from './callAsaas.ts';
import { pixCode, type Order, type Provider } from './provider.ts';

/** Asaas writes its dates and times in Brasília's. */
const ZONE = 'America/Sao_Paulo';
const ARRIVED = [
  'RECEIVED',
  'CONFIRMED',
  'RECEIVED_IN_CASH',
  'REFUND_REQUESTED',
  'REFUND_IN_PROGRESS',
  'REFUNDED',
];

const payment = record.extend({
  status: z.string(),
  value: moneyInput,
  externalReference: z.string().nullish(),
  refunds: z.array(z.object({ status: z.string(), value: moneyInput })).nullish(),
});
const qrCode = z.object({
  payload: pixCode,
  expirationDate: z
    .string()
    .transform((text) => DateTime.fromSQL(text, { zone: ZONE }).toJSDate())
    .pipe(z.date())
    .optional()
    .catch(undefined),
});
const notice = z.object({ payment: z.object({ externalReference: z.string() }) });

export const asaasWith = (key: string, webhookToken?: string): Provider => ({
  needsDocument: true,

  async charge(order) {
    // An earlier try may have got through with its answer lost.
    const [existing] = await paymentsOf(key, order.reference);
    const { id } = existing ?? (await createPayment(key, order));
    const { payload, expirationDate } = await callAsaas(key, `/payments/${id}/pixQrCode`, qrCode);
    return { code: payload, expiresAt: expirationDate };
  },

  async movementsOf(reference) {
    const payments = await paymentsOf(key, reference);
    const arrived = payments.filter(({ status }) => ARRIVED.includes(status));
    return {
      isKnown: payments.length > 0,
      received: arrived.map(({ value }) => value),
      refunded: arrived.flatMap(refundedOf),
    };
  },

  async cancel(reference) {
    for (const { id, status } of await paymentsOf(key, reference))
      if (['PENDING', 'OVERDUE'].includes(status))
        await callAsaas(key, `/payments/${id}`, record, { method: 'DELETE' });
  },

  read: ({ token, body }) => ({
    shown: token,
    secret: webhookToken,
    references: [notice.safeParse(body).data?.payment.externalReference ?? ''],
  }),
});

/** A refund has its own status, and may yet be cancelled while it is pending. */
function refundedOf({ status, value, refunds }: z.output<typeof payment>): string[] {
  if (!refunds?.length) return status === 'REFUNDED' ? [value] : [];
  return refunds.filter((refund) => refund.status === 'DONE').map((refund) => refund.value);
}

async function paymentsOf(key: string, reference: string) {
  const { data } = await callAsaas(
    key,
    `/payments?externalReference=${reference}`,
    z.object({ data: z.array(payment) }),
  );
  return data.filter(({ externalReference }) => externalReference === reference);
}

async function createPayment(key: string, { reference, value, description, dueDate, payer }: Order) {
  const call = <Schema extends z.ZodType>(path: string, schema: Schema, body?: object) =>
    callAsaas(key, path, schema, { body });
  const { billingName: name, billingDocument: cpfCnpj } = payer;
  const { data: known } = await call(`/customers?cpfCnpj=${cpfCnpj}`, z.object({ data: z.array(record) }));
  const customer =
    known[0] ?? (await call('/customers', record, { name, cpfCnpj, notificationDisabled: true }));
  const today = todayIn(ZONE, now());
  return call('/payments', record, {
    customer: customer.id,
    billingType: 'PIX',
    value: Number(value),
    dueDate: dueDate < today ? today : dueDate,
    description,
    externalReference: reference,
  });
}
