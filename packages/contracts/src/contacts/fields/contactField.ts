import { z } from 'zod';
import { resource } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { variableKey } from '../../infra/variables/index.ts';

export const fieldTypes = ['text', 'number', 'money', 'date', 'flag', 'choice', 'email', 'taxId'] as const;
export type FieldType = (typeof fieldTypes)[number];

export const MOST_FIELDS = 200;

const BAD_KEY = {
  pt: 'Comece com uma letra, e use só letras sem acento, dígitos e _',
  en: 'Start with a letter, and use only plain letters, digits and _',
  es: 'Empieza con una letra, y usa solo letras sin acento, dígitos y _',
};

export const contactFields = resource({
  name: 'contactField',
  path: '/contact-fields',
  listKey: null,
  read: 'directory.read',
  manage: 'fields.manage',
  record: z
    .object({
      id: z.int(),
      key: z.string(),
      label: z.string(),
      type: z.enum(fieldTypes),
      choices: z.array(z.string()),
    })
    .meta({ id: 'ContactField' }),
  draft: z.object({
    label: z.string().trim().min(1).max(200),
    key: z
      .string()
      .trim()
      .max(50)
      .refine((key) => /^([a-z]\w*)?$/i.test(key), because(BAD_KEY))
      .optional()
      .describe(
        "Its name in a contact's `fields`, in filters and as a variable. It never changes. By default, made from the label.",
      ),
    type: z.enum(fieldTypes).describe('On a change, a value that does not fit the new type stays as text.'),
    choices: z.array(z.string().trim().min(1).max(200)).max(200).optional(),
  }),
});
export type ContactField = z.output<typeof contactFields.record>;

export const contactFieldEndpoints = contactFields.endpoints;

/** "Data de nascimento" gives `data_de_nascimento`. */
export function keyFor(label: string, isTaken: (key: string) => boolean): string {
  const plain = variableKey(label)
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^_/, '')
    .replace(/^(?![a-z])/, 'campo_')
    .slice(0, 40)
    .replace(/_$/, '');
  let key = plain;
  for (let number = 2; isTaken(key); number++) key = `${plain}_${number}`;
  return key;
}

/** Finds a field by its label or else its key, whatever the case and accents. */
export function fieldFinder<Field extends Pick<ContactField, 'key' | 'label'>>(fields: Field[]) {
  const byName = new Map(
    (['key', 'label'] as const).flatMap((part) =>
      fields.map((field) => [variableKey(field[part]), field] as const),
    ),
  );
  // An import asks for the same few names millions of times.
  const asked = new Map<string, Field | undefined>();
  return (name: string): Field | undefined => {
    if (!asked.has(name)) asked.set(name, byName.get(variableKey(name)));
    return asked.get(name);
  };
}
