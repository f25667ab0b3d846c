import type { Texts } from '../useTexts.ts';

export const texts = {
  add: { pt: 'Filtrar por', en: 'Filter by', es: 'Filtrar por' },
  and: { pt: 'e também por', en: 'and also by', es: 'y también por' },
  or: { pt: 'ou', en: 'or', es: 'o' },
  addOr: {
    pt: 'Ou outra condição: {field}',
    en: 'Or another condition: {field}',
    es: 'U otra condición: {field}',
  },
  remove: {
    pt: 'Tirar a condição: {field}',
    en: 'Remove the condition: {field}',
    es: 'Quitar la condición: {field}',
  },
  operator: { pt: 'Comparação', en: 'Comparison', es: 'Comparación' },
  value: { pt: 'Valor', en: 'Value', es: 'Valor' },
  choose: { pt: 'Escolher', en: 'Choose', es: 'Elegir' },
  yes: { pt: 'sim', en: 'yes', es: 'sí' },
  no: { pt: 'não', en: 'no', es: 'no' },
  days: { pt: 'dias', en: 'days', es: 'días' },
  is: { pt: 'é', en: 'is', es: 'es' },
  isNot: { pt: 'não é', en: 'is not', es: 'no es' },
  contains: { pt: 'contém', en: 'contains', es: 'contiene' },
  atLeast: { pt: 'a partir de', en: 'from', es: 'desde' },
  atMost: { pt: 'até', en: 'up to', es: 'hasta' },
  inLastDays: { pt: 'nos últimos', en: 'in the last', es: 'en los últimos' },
  isEmpty: { pt: 'não tem', en: 'has none', es: 'no tiene' },
  isNotEmpty: { pt: 'tem', en: 'has one', es: 'tiene' },
} satisfies Texts;
