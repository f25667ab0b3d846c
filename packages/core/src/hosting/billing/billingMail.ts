import {
  defaultLanguage,
  fillText,
  writeDay,
  writeMoney,
  type Language,
  type Translated,
} from '@balcao/contracts';
import { readBranding } from '../../accounts/branding/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { queryOne, sql } from '../../infra/database/index.ts';
import { queueMail } from '../../infra/mail/index.ts';
import { config } from '../../infra/runtime/index.ts';
import type { Invoice } from './Invoice.ts';

type Letter = Record<'subject' | 'text', Translated>;

const INVOICE: Letter = {
  subject: {
    pt: 'Fatura {id} do {product}: vence em {date}',
    en: '{product} invoice {id}: due on {date}',
    es: 'Factura {id} de {product}: vence el {date}',
  },
  text: {
    pt: 'A fatura {id} de {company}, do plano {plan}, é de {value} e vence em {date}.\n\nPague por Pix na página Financeiro.',
    en: 'Invoice {id} of {company}, for the plan {plan}, comes to {value} and is due on {date}.\n\nPay by Pix on the Billing page.',
    es: 'La factura {id} de {company}, del plan {plan}, es de {value} y vence el {date}.\n\nPaga por Pix en la página Facturación.',
  },
};

const RECEIPT: Letter = {
  subject: {
    pt: 'Recibo da fatura {id} do {product}',
    en: 'Receipt for {product} invoice {id}',
    es: 'Recibo de la factura {id} de {product}',
  },
  text: {
    pt: 'Recebemos {value} de {company} pela fatura {id}, do plano {plan}.\n\nSua licença foi renovada até {date}.',
    en: 'We received {value} from {company} for invoice {id}, for the plan {plan}.\n\nYour licence was renewed until {date}.',
    es: 'Recibimos {value} de {company} por la factura {id}, del plan {plan}.\n\nTu licencia se renovó hasta el {date}.',
  },
};

const REFUND: Letter = {
  subject: {
    pt: 'Estorno da fatura {id} do {product}',
    en: 'Refund of {product} invoice {id}',
    es: 'Reembolso de la factura {id} de {product}',
  },
  text: {
    pt: 'O pagamento de {company} pela fatura {id}, de {value}, foi estornado.\n\nSua licença agora vale até {date}.',
    en: 'The payment by {company} for invoice {id}, of {value}, was refunded.\n\nYour licence now lasts until {date}.',
    es: 'El pago de {company} por la factura {id}, de {value}, fue reembolsado.\n\nTu licencia ahora vale hasta el {date}.',
  },
};

/** The company's address or, lacking one, its first admin's, with that admin's language. */
export const addresseeOf = ({ companyId }: Actor) =>
  queryOne<{ name: string; email: string; language: Language | null }>(sql`
    SELECT name, coalesce(nullif(companies.email, ''), admin.email, '') AS email, language
    FROM companies LEFT JOIN (
      SELECT email, language FROM users WHERE company_id = ${companyId} AND profile = 'admin' AND store_ids = '{}' AND active ORDER BY id LIMIT 1
    ) AS admin ON true
    WHERE id = ${companyId}`);

async function mail(letter: Letter, invoice: Invoice, day: string): Promise<void> {
  const { name, email, language } = await addresseeOf(invoice);
  const { id, detail: plan, value } = invoice;
  const values = {
    id,
    plan,
    company: name,
    product: (await readBranding(null)).name,
    value: writeMoney(value),
    date: writeDay(day),
  };
  const write = (text: Translated) => fillText(text[language ?? defaultLanguage], values);
  const { PUBLIC_URL } = config();
  const link = PUBLIC_URL ? `\n\n${new URL('/financeiro', PUBLIC_URL).href}` : '';
  await queueMail(systemOf(invoice), {
    to: email,
    isFromInstall: true,
    subject: write(letter.subject),
    text: write(letter.text) + link,
  });
}

export const mailInvoice = (invoice: Invoice) => mail(INVOICE, invoice, invoice.dueDate);

export const mailReceipt = (invoice: Invoice, renewedUntil: string) => mail(RECEIPT, invoice, renewedUntil);

export const mailRefund = (invoice: Invoice, dueDate: string) => mail(REFUND, invoice, dueDate);
