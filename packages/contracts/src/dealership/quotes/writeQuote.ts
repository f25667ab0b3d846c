import { writeDay } from '../../hosting/billing/index.ts';
import { fillText, type Language, type TextValues, type Translated } from '../../infra/language/index.ts';
import { writeMoney } from '../../infra/money/index.ts';
import { isLessThan } from './arithmetic.ts';
import type { Offer, PaymentKind, PaymentOption } from './offer.ts';

export const paymentKindNames: Record<PaymentKind, Translated> = {
  cash: { pt: 'À vista', en: 'Cash', es: 'Al contado' },
  card: { pt: 'Cartão', en: 'Card', es: 'Tarjeta' },
  financing: { pt: 'Financiamento', en: 'Financing', es: 'Financiación' },
  consortium: { pt: 'Consórcio', en: 'Consortium', es: 'Consorcio' },
};

const wording = {
  title: { pt: 'Orçamento: {name}', en: 'Quote: {name}', es: 'Presupuesto: {name}' },
  price: { pt: 'Preço: {price}', en: 'Price: {price}', es: 'Precio: {price}' },
  until: { pt: 'até {day}', en: 'until {day}', es: 'hasta el {day}' },
  installments: { pt: '{count}x de {each}', en: '{count} × {each}', es: '{count} cuotas de {each}' },
  down: { pt: 'Entrada de {down} + ', en: '{down} down + ', es: 'Entrada de {down} + ' },
  total: { pt: 'Total: {total}', en: 'Total: {total}', es: 'Total: {total}' },
  credit: {
    pt: 'Carta de crédito de {credit}',
    en: 'Letter of credit of {credit}',
    es: 'Carta de crédito de {credit}',
  },
  caveat: {
    pt: 'Valores de simulação, sujeitos a aprovação de crédito.',
    en: 'This is a simulation, subject to credit approval.',
    es: 'Es una simulación, sujeta a aprobación de crédito.',
  },
} satisfies Record<string, Translated>;

/** WhatsApp reads no mark that touches a space, and a name's own would end ours. */
const bold = (text: string) => `*${text.replaceAll('*', '').replace(/\s+/g, ' ').trim()}*`;

/** The message that the customer gets. */
export function writeQuote(
  { motorcycle, promotion }: Offer,
  price: string | number,
  options: PaymentOption[],
  language: Language,
): string {
  const say = (key: keyof typeof wording, values?: TextValues) => fillText(wording[key][language], values);
  const former = isLessThan(price, motorcycle.value) ? `~${writeMoney(motorcycle.value)}~ ` : '';

  function lineOf({ kind, downPayment, installments, installment, total }: PaymentOption): string {
    if (kind === 'cash') return `• ${writeMoney(total)}`;
    const down = isLessThan(0, downPayment) ? say('down', { down: writeMoney(downPayment) }) : '';
    const parts = say('installments', { count: installments, each: writeMoney(installment) });
    return `• ${down}${parts}\n  ${say('total', { total: writeMoney(total) })}`;
  }

  const titleOf = ({ kind, name }: PaymentOption) => `${paymentKindNames[kind][language]} ${name}`;
  const groups = Map.groupBy(options, (option) => `${titleOf(option)} ${option.credit}`);
  const blocks = [
    [bold(say('title', { name: motorcycle.name })), say('price', { price: former + writeMoney(price) })],
    promotion
      ? [
          `${bold(promotion.title)} (${say('until', { day: writeDay(promotion.endDate) })})`,
          promotion.description,
        ]
      : [],
    ...[...groups.values()].map((group) => [
      group[0] && bold(titleOf(group[0])),
      group[0]?.credit && say('credit', { credit: writeMoney(group[0].credit) }),
      ...group.map(lineOf),
      group[0]?.kind === 'cash' && promotion?.descriptioSight,
    ]),
    [`_${say('caveat')}_`],
  ];
  return (
    blocks
      .map((lines) => lines.filter(Boolean).join('\n'))
      .filter(Boolean)
      .join('\n\n')
      // An amount that the customer copies or searches for has a plain space.
      .replaceAll('\u00A0', ' ')
  );
}
