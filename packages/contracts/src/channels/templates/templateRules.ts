import type { MessageTemplate, TemplateChoice } from './template.ts';

type Values = TemplateChoice['values'];

const BLANK = /\{\{\s*(\w+)\s*\}\}/g;

const blanksIn = (text = '') => [...text.matchAll(BLANK)].map(([, name = '']) => name);

export const isSendable = ({ status, isSupported }: MessageTemplate): boolean =>
  status === 'APPROVED' && isSupported;

/** The keys of the values that a template needs, in reading order. */
export const variablesOf = ({ header, body, buttons }: MessageTemplate): string[] => [
  ...new Set([
    ...blanksIn(header).map((name) => `header.${name}`),
    ...blanksIn(body),
    ...buttons.flatMap(({ url }, index) => (blanksIn(url).length > 0 ? [`button.${index}`] : [])),
  ]),
];

/** Meta refuses a value with a line break, a tab or a run of spaces. */
export const onOneLine = (value: string): string => value.replace(/\s+/g, ' ').trim();

/** What the customer reads. A blank with no value stays as it is written. */
export function writeTemplate({ header, body, footer }: MessageTemplate, values: Values): string {
  const given = new Map(Object.entries(values));
  const filled = (text: string, part = '') =>
    text.replace(BLANK, (blank, name: string) => onOneLine(given.get(part + name) ?? '') || blank);
  return [header && `*${filled(header, 'header.')}*`, filled(body), footer && `_${footer}_`]
    .filter(Boolean)
    .join('\n\n');
}
