import type { Language, Translated } from '../../infra/language/index.ts';
import type { ExtraField, FullContact } from './contact.ts';

type Mergeable = Pick<FullContact, 'name' | 'number' | 'email' | 'extraInfo'>;

const labels = {
  name: { pt: 'Outro nome', en: 'Other name', es: 'Otro nombre' },
  numbers: { pt: 'Todos os números', en: 'All numbers', es: 'Todos los números' },
  email: { pt: 'Outro e-mail', en: 'Other email', es: 'Otro correo' },
} satisfies Record<string, Translated>;

export const mergeExtraFields = (...lists: ExtraField[][]): ExtraField[] => [
  ...new Map(lists.flat().map((field) => [JSON.stringify([field.name, field.value]), field])).values(),
];

const ownName = ({ name, number }: Mergeable) => (name === number ? '' : name);

/** What two contacts become. Where both have a value, the absorbed one's lives on as an extra field. */
export function mergedFields(kept: Mergeable, absorbed: Mergeable, language: Language): Mergeable {
  const number = kept.number || absorbed.number;
  const merged = {
    name: ownName(kept) || ownName(absorbed) || number,
    number,
    email: kept.email || absorbed.email,
  };
  const besides = (value: string, chosen: string) => (value === chosen ? '' : value);
  const displaced = [
    { name: labels.name[language], value: besides(ownName(absorbed), merged.name) },
    // Both, since the contact's own number follows whichever wrote last.
    {
      name: labels.numbers[language],
      value: besides(absorbed.number, number) && `+${number}, +${absorbed.number}`,
    },
    { name: labels.email[language], value: besides(absorbed.email, merged.email) },
  ].filter(({ value }) => value);
  return { ...merged, extraInfo: mergeExtraFields(kept.extraInfo, absorbed.extraInfo, displaced) };
}
