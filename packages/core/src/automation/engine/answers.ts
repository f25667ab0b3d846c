// Customers answer in sentences, in several messages, and then correct themselves.
import { readFieldValue, type AnswerType, type FieldValue, type Language } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { datesIn } from './answerDates.ts';
import { bare } from './choices.ts';
import type { AnswerField, Said } from './flowRun.ts';
import { choiceAskedIn, choiceMentionedIn, isSmallTalk } from './sentences.ts';

export interface Expected {
  type: AnswerType;
  question: string;
  field: AnswerField | null;
  language: Language;
  today: DateTime;
}

const LONGEST_TEXT = 2000;
const LONGEST_NAME = 60;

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
  /(?<![\p{L}\d])((?:(?<=^|\s)-)?\d(?:[\d.,]*\d)?)(?:\s*(mil|k|thousand|milh(?:[aã]o|[oõ]es)|mill(?:ions?|[oó]n|ones))(?!\p{L}))?/giu;

function numbersIn(text: string, language: Language): string[] {
  const thousands = language === 'en' ? /^-?[1-9]\d{0,2}(,\d{3})+$/ : /^-?[1-9]\d{0,2}(\.\d{3})+$/;
  const written = [...text.matchAll(NUMBER)].map(([, digits = '', scale]) => {
    const plain = thousands.test(digits) ? digits.replace(/[.,]/g, '') : digits.replace(/^0+(?=\d)/, '');
    if (!scale) return plain;
    return String(Math.round(Number(plain.replace(',', '.')) * (/^mil[hl]/i.test(scale) ? 1e8 : 1e5)) / 100);
  });
  const spelled = NUMBER_WORDS.findIndex((words) => new RegExp(`^(${words})$`).test(bare(text)));
  // "2 mil e quinhentos" is more than its digits say.
  if (/\b(mil|milhao|milhoes) (e|y) /.test(bare(text))) return [];
  return spelled >= 0 ? [String(spelled)] : written;
}

const CANDIDATES: Record<
  Exclude<AnswerType, 'text' | 'file'>,
  (text: string, expected: Expected) => string[]
> = {
  number: (text, { language }) => numbersIn(text, language),
  money: (text, { language }) => numbersIn(text, language),
  date: (text, { today }) => datesIn(text, today),
  // No address ends in .con, which is how .com is mistyped.
  email: (text) =>
    (text.replace(/ ?@ ?/g, '@').match(/[\p{L}\d_.+'-]+@[\p{L}\d.-]+[\p{L}\d]/gu) ?? []).filter(
      (address) => !/\.con(\.br)?$/i.test(address),
    ),
  taxId: (text) =>
    [
      ...(text.match(/\b\d{3}[. ]?\d{3}[. ]?\d{3}[-. ]?\d\d\b/g) ?? []),
      ...(text.match(/\b\w\w\.?\w{3}\.?\w{3}\/?\w{4}-?\d\d\b/g) ?? []),
    ].map((written) => written.replaceAll(' ', '')),
};

const LEAD_IN =
  /^(?:(?:oi|ol[aá]|hi|hello|hola|bom dia|boa tarde|boa noite)[\s,.!]+)*(?:eu |yo )?(?:meu nome [eé]|me chamo|moro (?:em|n[oa])|sou d[eoa]|sou(?: [oa])?|estou em|my name is|i live in|i(?:'| a)m from|me llamo|mi nombre es|vivo en|soy de|soy)\s+/iu;
const CORRECTION =
  /^(?:\*(?![^*]*\*)|(?:ops|opa|quer dizer|digo|ali[aá]s|na verdade|corrigindo|sorry|i mean|perd[oó]n)[\s,.!:]+)\s*/iu;
/** A question that may well be answered with another. */
const INVITES_QUESTIONS =
  /duvida|pergunta|ajud|assunto|mensagem|motivo|coment|question|help|message|comment|duda|pregunta|ayud|mensaje/;

function textIn(said: Said[], { field, question }: Expected): FieldValue | undefined {
  const all = said
    .filter(({ text, isEarly }) => !isEarly && !isSmallTalk(text))
    .map(({ text }) => text.trim());
  if (!field || INVITES_QUESTIONS.test(bare(question)))
    return all.join('\n').slice(0, LONGEST_TEXT) || undefined;

  const statements = all.filter((text) => !text.endsWith('?'));
  const text = statements
    .slice(
      Math.max(
        0,
        statements.findLastIndex((each) => CORRECTION.test(each)),
      ),
    )
    .map((each) =>
      each
        .replace(CORRECTION, '')
        .replace(LEAD_IN, '')
        .replace(/(?<=\p{L}{3})[.!]+$/u, ''),
    )
    .join(' ');
  if (field.type === 'choice') {
    const choices = field.choices.map((title) => ({ title, option: '' }));
    return (choiceAskedIn(choices, text) ?? choiceMentionedIn(choices, text))?.title;
  }
  if (field.key === 'name' && (text.length > LONGEST_NAME || !/^[\p{L}\p{M}' .-]+$/u.test(text)))
    return undefined;
  return text ? readFieldValue(field, text.slice(0, LONGEST_TEXT)) : undefined;
}

/** The last message that holds one answer, and only one. */
export function answerIn(said: Said[], expected: Expected): FieldValue | undefined {
  const { type } = expected;
  if (type === 'text') return textIn(said, expected);
  if (type === 'file') return said.flatMap(({ fileName }) => fileName ?? []).join(', ') || undefined;
  for (const { text } of said.toReversed()) {
    const values = new Set(
      CANDIDATES[type](text.slice(0, LONGEST_TEXT), expected).map((each) => readFieldValue({ type }, each)),
    );
    if (values.size === 1 && !values.has(undefined)) return [...values][0];
  }
  return undefined;
}
