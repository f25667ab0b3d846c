import { DateTime } from 'luxon';
import { bare } from './choices.ts';

const MONTHS = [
  'jan|ene',
  'fev|feb',
  'mar',
  'abr|apr',
  'mai|may',
  'jun',
  'jul',
  'ago|aug',
  'set|sep',
  'out|oct',
  'nov',
  'dez|dec|dic',
];
const DAYS_FROM_TODAY: [RegExp, number][] = [
  [/\b(depois de amanha|pasado manana|day after tomorrow)\b/, 2],
  [/(?<!depois de |after )\b(amanha|tomorrow)\b|^manana\b/, 1],
  [/\b(hoje|hj|today|hoy)\b/, 0],
  [/\b(ontem|yesterday|ayer)\b/, -1],
];

/** With any other word, as in "te mando amanhã", the day may be of something else. */
const BESIDE_A_DAY =
  /\b(pode ser|quero|prefiro|foi|mesmo|ainda|cedo|de manha|(a|de) (tarde|noite)|as \d+\w*( \d+)?|pra|para|por favor|please|morning|afternoon)\b/g;

const monthOf = (name: string) => MONTHS.findIndex((starts) => new RegExp(`^(${starts})`).test(name)) + 1;

/** The dates in a sentence, each as a field reads it. One with no year, or half of it, is left out: it would be a guess. Given `today`, "amanhã" is one too. */
export function datesIn(text: string, today?: DateTime): string[] {
  const words = bare(text);
  const written = [
    ...(text.match(/\b\d{4}-\d\d-\d\d\b/g) ?? []),
    ...[
      ...words.matchAll(/\b(\d{1,2})o? (?:de |do |of )?(\d{1,2}|[a-z]{3,10}) (?:de )?(\d{4})\b/g),
      ...text.matchAll(/\b(\d\d)(\d\d)(\d{4})\b/g),
    ].map(([, day, month = '', year]) => `${day}/${Number(month) || monthOf(month)}/${year}`),
  ];
  if (!today || written.length > 0) return written;
  const near = DAYS_FROM_TODAY.filter(
    ([pattern]) => pattern.test(words) && words.replace(pattern, '').replace(BESIDE_A_DAY, '').trim() === '',
  );
  return near.map(([, days]) => today.plus({ days }).toFormat('yyyy-LL-dd'));
}
