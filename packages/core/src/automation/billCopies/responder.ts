import { bareTaxId, fillText, isTaxId, writeMoney, type Language } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { readSecretSetting } from '../../accounts/settings/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { isAwayFromWhatsApp, type Responder } from '../bots/index.ts';
import { findBill, type Bill } from './findBill.ts';
import { wording } from './wording.ts';

const MOST_TRIES = 3;

export const billCopyResponder: Responder = {
  isRepeatable: true,
  async answer({ actor, ticket, customer, heard, session, language, signal }) {
    const key = await readSecretSetting(actor, 'asaas');
    if (!key) throw new AppError('ERR_ASAAS_KEY_MISSING');
    // Only on WhatsApp does the number prove who is asking.
    if (await isAwayFromWhatsApp({ ticket })) return { replies: [], ending: { handOver: {} } };
    const saying = (line: keyof typeof wording) => [{ text: wording[line][language] }];

    const taxId = taxIdIn(heard.map(({ text }) => text));
    if (!taxId && !session) return { replies: saying('ask'), session: { tries: 0 } };

    const found = taxId ? await findBill(key, { taxId, number: customer.number }, signal) : 'invalid';
    if (typeof found === 'object')
      return { replies: writeBill(found, language).map((text) => ({ text })), ending: { close: true } };
    if (found === 'noBill') return { replies: saying(found), ending: { close: true } };
    if (found === 'noCustomer') return { replies: saying(found), ending: { handOver: {} } };

    const tries = Number(session?.tries ?? 0) + 1;
    return tries < MOST_TRIES
      ? { replies: saying(found), session: { tries } }
      : { replies: saying('toPeople'), ending: { handOver: {} } };
  },
};

/** The last one written, alone or in a sentence. */
const taxIdIn = (texts: string[]) =>
  texts
    .flatMap((text) => [text, ...text.split(/[^\w./-]+/)])
    .map(bareTaxId)
    .findLast(isTaxId);

/** Each code is a message of its own, so that it can be copied whole. */
function writeBill(bill: Bill, language: Language): string[] {
  const values = {
    value: writeMoney(bill.value),
    date: DateTime.fromISO(bill.dueDate).setLocale(language).toLocaleString(DateTime.DATE_FULL),
    count: bill.others,
  };
  const line = (name: keyof typeof wording) => fillText(wording[name][language], values);
  const summary = [
    line(bill.isOverdue ? 'overdue' : 'open'),
    bill.description,
    bill.invoiceUrl,
    bill.isOverdue && bill.others > 0 && line('moreOverdue'),
  ];
  return [
    summary.filter(Boolean).join('\n'),
    ...(bill.pix ? [line('pix'), bill.pix] : []),
    ...(bill.boletoLine ? [line('boleto'), bill.boletoLine] : []),
  ];
}
