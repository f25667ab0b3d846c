import { fillText, type Language, type Translated } from '../../infra/language/index.ts';
import { writeMoney } from '../../infra/money/index.ts';

const HOW_TO_PAY: Translated = {
  pt: 'Para pagar, leia o QR code ou copie o código a seguir no app do seu banco. Vale por 24 horas.',
  en: "To pay, scan the QR code, or copy the code below into your bank's app. It is good for 24 hours.",
  es: 'Para pagar, escanea el código QR o copia el código siguiente en la app de tu banco. Vale por 24 horas.',
};
const HEADING: Translated = { pt: 'Pix de *{value}*', en: 'Pix of *{value}*', es: 'Pix de *{value}*' };
const RECEIPT: Translated = {
  pt: 'Recebemos o seu Pix de *{value}*. Obrigado!',
  en: 'We have received your Pix of *{value}*. Thank you!',
  es: 'Recibimos tu Pix de *{value}*. ¡Gracias!',
};

interface Terms {
  value: string | number;
  description?: string;
}

const FOR: Translated = { pt: 'Referente a', en: 'For', es: 'Concepto' };

const headed = (heading: Translated, { value, description }: Terms, language: Language) =>
  fillText(heading[language], { value: writeMoney(value) }) +
  (description ? `\n${FOR[language]}: ${description}` : '');

/** The caption of the QR picture. */
export const writeCharge = (terms: Terms, language: Language): string =>
  `${headed(HEADING, terms, language)}\n\n${HOW_TO_PAY[language]}`;

export const writeReceipt = (terms: Terms, language: Language): string => headed(RECEIPT, terms, language);
