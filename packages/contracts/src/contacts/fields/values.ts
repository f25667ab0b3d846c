import { z } from 'zod';
import { emailAddress } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import type { Language, Translated } from '../../infra/language/index.ts';
import { readMoney, writeMoney } from '../../infra/money/index.ts';
import { bareTaxId, isTaxId } from '../../infra/taxIds/index.ts';
import { variableKey } from '../../infra/variables/index.ts';
import type { ContactField, FieldType } from './contactField.ts';
import type { FieldValue, GivenValues } from './fieldValue.ts';

type Typed = Pick<ContactField, 'type'> & Partial<Pick<ContactField, 'choices'>>;

const YES: Translated = { pt: 'Sim', en: 'Yes', es: 'Sí' };
const NO: Translated = { pt: 'Não', en: 'No', es: 'No' };

/** The whole part and the fraction. */
const NUMBER_WRITINGS = [
  /^(0|[1-9]\d*)(?:[.,](\d+))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
];
/** 1.234 is a little over one in some places, and over a thousand in others. */
const AMBIGUOUS_NUMBER = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

/** With a leading zero, or more digits than a number keeps, it is a code. */
function readNumber(text: string): number | undefined {
  const unsigned = text.replace(/^-/, '');
  const [, whole = '', fraction = ''] =
    NUMBER_WRITINGS.map((form) => form.exec(unsigned)).find(Boolean) ?? [];
  const digits = whole.replace(/\D/g, '');
  if (!digits || digits.length + fraction.length > 15 || AMBIGUOUS_NUMBER.test(text)) return undefined;
  return Number(`${text === unsigned ? '' : '-'}${digits}.${fraction}0`);
}

function readAmount(text: string): number | undefined {
  const unsigned = text.replace(/^-/, '');
  const amount = /^0\d/.test(unsigned) ? undefined : readMoney(unsigned);
  return amount === undefined ? undefined : Number(text === unsigned ? amount : `-${amount}`);
}

/** The day comes before the month, and the year is written out: 25 may be 1925 or 2025. */
function readDay(text: string): string | undefined {
  const [, first = '', month = '', last = ''] =
    /^(\d{1,4})[/.-](\d{1,2})[/.-](\d{1,4})(?:[ T]00:00(?::00(?:\.0+)?)?Z?)?$/.exec(text) ?? [];
  const [year, day] = first.length === 4 ? [first, last] : [last, first];
  const written = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return /^[12]/.test(year) && z.regexes.date.test(written) ? written : undefined;
}

function readFlag(text: string): boolean | undefined {
  const word = variableKey(text);
  if (/^(s|si|sim|y|yes|true|verdadeiro|verdadero|1|x)$/.test(word)) return true;
  return /^(n|no|nao|false|falso|0)$/.test(word) ? false : undefined;
}

/** A spreadsheet drops the zeros at the start. */
function readTaxId(text: string): string | undefined {
  const bare = bareTaxId(text);
  const padded = /^\d{9,13}$/.test(text) ? [bare.padStart(11, '0'), bare.padStart(14, '0')] : [];
  return [bare, ...padded].find(isTaxId);
}

const readers: Record<FieldType, (text: string, choices: string[]) => FieldValue | undefined> = {
  text: (text) => text,
  number: readNumber,
  money: readAmount,
  date: readDay,
  flag: readFlag,
  choice: (text, choices) =>
    choices.includes(text) ? text : choices.find((choice) => variableKey(choice) === variableKey(text)),
  email: (text) => emailAddress.safeParse(text).data,
  taxId: readTaxId,
};

/** A value as people or programs give it, in the form that is stored. Nothing, if it does not fit the field. */
export function readFieldValue({ type, choices = [] }: Typed, given: FieldValue): FieldValue | undefined {
  if (typeof given === 'number' && type === 'number') return Math.abs(given) < 1e15 ? given : undefined;
  if (typeof given === 'boolean') return type === 'flag' ? given : undefined;
  return readers[type](String(given).trim(), choices);
}

/** As people read it. `readFieldValue` takes it back. */
export function writeFieldValue({ type }: Typed, value: FieldValue, language: Language): string {
  if (typeof value === 'boolean') return (value ? YES : NO)[language];
  if (typeof value === 'number' && type === 'money') return writeMoney(value.toFixed(2));
  if (typeof value === 'number') {
    const plain = String(value).replace('.', language === 'en' ? '.' : ',');
    return AMBIGUOUS_NUMBER.test(plain) ? `${plain}0` : plain;
  }
  if (type === 'date' && z.regexes.date.test(value)) return value.split('-').toReversed().join('/');
  if (type !== 'taxId' || !isTaxId(value)) return value;
  return value.length === 11
    ? value.replace(/(...)(...)(...)/, '$1.$2.$3-')
    : value.replace(/(..)(...)(...)(....)/, '$1.$2.$3/$4-');
}

/** What each type takes, as a refusal says it. */
export const expectedOf: Record<FieldType, Translated> = {
  text: { pt: 'Escreva um texto', en: 'Write a text', es: 'Escribe un texto' },
  number: {
    pt: 'Escreva um número, como 1234 ou 12,5',
    en: 'Write a number, such as 1234 or 12.5',
    es: 'Escribe un número, como 1234 o 12,5',
  },
  money: {
    pt: 'Escreva um valor, como 1.500,00',
    en: 'Write an amount, such as 1500.00',
    es: 'Escribe un importe, como 1.500,00',
  },
  date: {
    pt: 'Escreva uma data, como 31/12/1990',
    en: 'Write a date, such as 31/12/1990',
    es: 'Escribe una fecha, como 31/12/1990',
  },
  flag: { pt: 'Escreva sim ou não', en: 'Write yes or no', es: 'Escribe sí o no' },
  choice: {
    pt: 'Use uma das opções do campo',
    en: "Use one of the field's choices",
    es: 'Usa una de las opciones del campo',
  },
  email: { pt: 'Escreva um e-mail válido', en: 'Write a valid e-mail', es: 'Escribe un correo válido' },
  taxId: {
    pt: 'Escreva um CPF ou CNPJ válido',
    en: 'Write a valid CPF or CNPJ',
    es: 'Escribe un CPF o CNPJ válido',
  },
};

const NO_SUCH_FIELD = {
  pt: 'Este campo não existe',
  en: 'There is no such field',
  es: 'Este campo no existe',
};

/** Reads values by key, and gives them by their field's id. An empty one becomes null. */
export const valuesIn = (fields: ContactField[]) =>
  z.custom<GivenValues>().transform((given, context) => {
    const values: Record<number, FieldValue | null> = {};
    for (const [key, input] of Object.entries(given)) {
      const field = fields.find((each) => each.key === key);
      const value =
        field && (input === null || String(input).trim() === '' ? null : readFieldValue(field, input));
      if (field && value !== undefined) values[field.id] = value;
      else {
        const cause = because(field ? expectedOf[field.type] : NO_SUCH_FIELD, { whenEmpty: true });
        context.addIssue({ code: 'custom', path: [key], input, ...cause });
      }
    }
    return values;
  });
