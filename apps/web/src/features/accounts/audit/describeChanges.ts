import type { AuditChange, Language, Translated } from '@balcao/contracts';
import { choices, fields } from './fieldWording.ts';
import { words, type Wording } from './words.ts';

/** Any other holds what somebody typed, which stays as it is. */
const WITH_CHOICES = new Set(['allTicket', 'assignment', 'profile', 'status', 'value']);

const CHANGED = words('alterado', 'changed', 'cambiado');

const withoutId = (field: string) => field.replace(/Id$/, '');

export const wordsForField = (field: string): Translated | undefined =>
  (fields as Wording)[field] ?? (fields as Wording)[withoutId(field)];

export function describeChanges(changes: AuditChange[], language: Language): string[] {
  // An older entry has `planId` beside `plan`.
  const isRepeat = ({ field }: AuditChange) => changes.some((other) => `${other.field}Id` === field);
  return changes
    .filter((change) => !isRepeat(change))
    .map(({ field, from, to }) => {
      const label = wordsForField(field)?.[language] ?? field;
      if ([from, to].some((value) => value.startsWith('{"'))) return `${label}: ${CHANGED[language]}`;
      const written = (value: string) =>
        ((WITH_CHOICES.has(field) || value === 'true' || value === 'false') &&
          (choices as Wording)[value]?.[language]) ||
        value;
      return `${label}: ${from && `${written(from)} → `}${written(to) || '—'}`;
    });
}
