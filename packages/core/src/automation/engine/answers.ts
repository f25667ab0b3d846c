// Customers answer in sentences, in several messages, and then correct themselves.
import { readFieldValue, type AnswerType, type FieldValue, type Language } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { datesIn } from './answerDates.ts';
import { textIn } from './answerTexts.ts';
import { bare } from './choices.ts';
import type { AnswerField, Said } from './flowRun.ts';
import { NEGATION } from './sentences.ts';

export interface Expected {
  type: AnswerType;
  question: string;
  field: AnswerField | null;
  language: Language;
  today: DateTime;
}

/** No typed value needs more of a message than this. */
const LONGEST_TEXT = 300;

const NUMBER_WORDS = [
  'zero|cero|nenhum|nenhuma|none',
  'um|uma|one|uno|una',
  'dois|duas|two',
  'tres|three',
  'quatro|four|cuatro',
  'cinco|five',
  'seis|six',
  'sete|seven|siete',
  'oito|eight|ocho',
  'nove|nine|nueve',
  'dez|ten|diez',
];
const NUMBER =
  /(?<![\p{L}\d])((?:(?<=^|\s)-)?\d(?:[\d.,]*\d)?)(?:\s*(mil|mi|k|thousand|milh(?:[aã]o|[oõ]es)|mill(?:ions?|[oó]n|ones))(?!\p{L}))?/giu;

/** A day, an hour or instalments; or more than its digits say, as "2 mil e quinhentos" is. */
const IS_SOMETHING_ELSE = /\b(dia|as|day) \d|\d ?(x|vezes|parcelas|bi|m)\b|\b(mil|milhao|milhoes) (e|y) /;

function numbersIn(text: string, language: Language): string[] {
  const thousands = language === 'en' ? /^-?[1-9]\d{0,2}(,\d{3})+$/ : /^-?[1-9]\d{0,2}(\.\d{3})+$/;
  const written = [...text.matchAll(NUMBER)].map(([, digits = '', scale]) => {
    const plain = thousands.test(digits) ? digits.replace(/[.,]/g, '') : digits.replace(/^0+(?=\d)/, '');
    if (!scale) return plain;
    return String(
      Math.round(Number(plain.replace(',', '.')) * (/^mi($|l[hl])/i.test(scale) ? 1e8 : 1e5)) / 100,
    );
  });
  const spelled = NUMBER_WORDS.findIndex((words) => new RegExp(`^(${words})$`).test(bare(text)));
  if (NEGATION.test(bare(text)) || IS_SOMETHING_ELSE.test(bare(text))) return [];
  return spelled >= 0 ? [String(spelled)] : written;
}

/** A phone's keyboard puts a space after each point, and `.con` is how `.com` is mistyped. */
const addressesIn = (text: string): string[] =>
  (
    text
      .replace(/ ?@ ?/g, '@')
      .match(/(?:[\p{L}\d]+[._] )*[\p{L}\d_.+'-]+@[\p{L}\d.-]+[\p{L}\d](?:\. (?:com|br)\b)?/gu) ?? []
  ).filter((address) => !/\.con(\.br)?$/i.test(address));

const CANDIDATES: Record<
  Exclude<AnswerType, 'text' | 'file'>,
  (text: string, expected: Expected) => string[]
> = {
  number: (text, { language }) => numbersIn(text, language),
  money: (text, { language }) => numbersIn(text, language),
  date: (text, { today, question }) =>
    datesIn(text, /nasc|anivers|birth|born|nacim|cumple/.test(bare(question)) ? undefined : today),
  email: addressesIn,
  taxId: (text) =>
    [
      ...(text.match(/\b\d{3}[. ]?\d{3}[. ]?\d{3}[-. ]?\d\d\b/g) ?? []),
      ...(text.match(/\b\w\w\.?\w{3}\.?\w{3}\/?\w{4}-?\d\d\b/g) ?? []),
    ].map((written) => written.replaceAll(' ', '')),
};

/** The last message that holds one answer, and only one. */
export function answerIn(said: Said[], expected: Expected): FieldValue | undefined {
  const { type } = expected;
  if (type === 'text') return textIn(said, expected.field, expected.question);
  if (type === 'file') return said.flatMap(({ fileName }) => fileName ?? []).join(', ') || undefined;
  for (const { text } of said.toReversed()) {
    const values = new Set(
      CANDIDATES[type](text.length <= LONGEST_TEXT ? text : '', expected).map((each) =>
        readFieldValue({ type }, each),
      ),
    );
    if (values.size === 1 && !values.has(undefined)) return [...values][0];
  }
  return undefined;
}
