import { moneyInput } from '@balcao/contracts';
import { z } from 'zod';
import { asaasRecord, callAsaas, pixCode } from '../../hosting/index.ts';
import { isRefusal } from '../../infra/http/index.ts';
import { canonicalNumber, readPhoneNumber } from '../../infra/phoneNumbers/index.ts';

/** Asaas lets one document be registered many times. */
const MOST_REGISTRATIONS = 10;

const customer = asaasRecord.extend({
  cpfCnpj: z.string().nullish(),
  phone: z.string().nullish(),
  mobilePhone: z.string().nullish(),
});
const payment = asaasRecord.extend({
  value: moneyInput,
  dueDate: z.iso.date(),
  description: z.string().nullish(),
  invoiceUrl: z.string().nullish(),
});
type Payment = z.output<typeof payment>;

export interface Bill extends Payment {
  isOverdue: boolean;
  /** How many more have the same status. */
  others: number;
  pix?: string;
  boletoLine?: string;
}

/** Asaas is Brazil's, and stores a phone with no country code. */
function isNumber(written: string | null | undefined, number: string): boolean {
  const read = written && readPhoneNumber(written, { defaultCountryCode: '55' });
  return Boolean(read && canonicalNumber(read) === canonicalNumber(number));
}

/** The oldest overdue bill of a CPF or CNPJ, or else the next to fall due, if `number` is one of its phones. */
export async function findBill(
  key: string,
  { taxId, number }: { taxId: string; number: string },
  signal: AbortSignal,
): Promise<Bill | 'noCustomer' | 'noBill'> {
  const get = <Schema extends z.ZodType>(path: string, schema: Schema) =>
    callAsaas(key, path, schema, { signal });
  const list = async <Row extends z.ZodType>(path: string, row: Row) =>
    (await get(`${path}&limit=100`, z.object({ data: z.array(row) }))).data;
  // A charge that cannot be paid in one way is refused that way's code.
  const ifOffered = (error: unknown) => {
    if (isRefusal(error, 400, 404)) return undefined;
    throw error;
  };

  // Checked again, since a filter that Asaas ignored would show a stranger's bill.
  const customers = (await list(`/customers?cpfCnpj=${taxId}`, customer)).filter(
    ({ cpfCnpj }) => cpfCnpj === taxId,
  );
  // A CPF is no secret. A stranger does not even learn whether it is a customer's.
  if (!customers.some(({ phone, mobilePhone }) => isNumber(mobilePhone, number) || isNumber(phone, number)))
    return 'noCustomer';

  for (const status of ['OVERDUE', 'PENDING']) {
    const lists = customers
      .slice(0, MOST_REGISTRATIONS)
      .map(({ id }) => list(`/payments?customer=${id}&status=${status}`, payment));
    const [first, ...rest] = (await Promise.all(lists))
      .flat()
      .toSorted((a, b) => a.dueDate.localeCompare(b.dueDate));
    if (!first) continue;
    const [pix, boleto] = await Promise.all([
      get(`/payments/${first.id}/pixQrCode`, z.object({ payload: pixCode })).catch(ifOffered),
      get(`/payments/${first.id}/identificationField`, z.object({ identificationField: z.string() })).catch(
        ifOffered,
      ),
    ]);
    const codes = { pix: pix?.payload, boletoLine: boleto?.identificationField };
    return { ...first, ...codes, isOverdue: status === 'OVERDUE', others: rest.length };
  }
  return 'noBill';
}
