import { setTimeout as sleep } from 'node:timers/promises';
import { query, sql } from '@balcao/core';
import { differences } from './checker.ts';

/** Charges a customer through whatever is going on. Every other payment comes with no notice. */
export async function charge({ payments }, { asAdmin, buyers }, round: number) {
  const buyer = buyers[round];
  const draft = { ticketId: buyer.ticket.id, value: `${round + 1}.10`, clientId: `charge ${round}` };
  const { body } = await asAdmin((caller) => caller.attempt('POST', '/charges', draft));
  buyer.code = body.code;
  await sleep(200);
  await payments.pay(buyer.code, { silently: round % 2 === 1 });
  if (round % 2 === 0) await payments.notify(buyer.code);
}

export const UNPAID = sql`SELECT FROM customer_charges WHERE status <> 'paid'`;

/** Each buyer must have been charged, credited and thanked exactly once. */
export async function checkCharges({ payments }, { buyers, textsOn }) {
  const codes = buyers.map(({ code }) => code);
  const credited = await query(sql`
    SELECT code FROM customer_charges JOIN deal_payments USING (deal_id) JOIN deals ON deals.id = deal_id
    WHERE customer_charges.status = 'paid' AND deals.status = 'won' AND amount = customer_charges.value`);
  return [
    ...differences(
      'at the bank',
      codes,
      payments.bank.ledger.charges.map(({ code }) => code),
    ),
    ...differences(
      'credited',
      codes,
      credited.map(({ code }) => code),
    ),
  ]
    .filter(({ kind }) => kind !== 'out of order')
    .concat(
      buyers.flatMap(({ number, code }) =>
        differences(
          `for ${number}`,
          ['Pix', code, 'Recebemos'],
          textsOn(number).map((text) => /^(Pix|Recebemos) /.exec(text)?.[1] ?? text),
        ),
      ),
    );
}
