import { z } from 'zod';
import { emailAddress, formName } from '../../infra/endpoint/index.ts';

/** Small, since every ticket and message carries one. */
export const contact = z
  .object({
    id: z.int(),
    name: z.string().describe('Empty when neither a name nor a number is known.'),
    number: z
      .string()
      .describe('Digits with the country code. Empty for a group, or while WhatsApp hides it.'),
    email: z.string(),
    profilePicUrl: z.string().nullable(),
    isGroup: z.boolean(),
    isBlocked: z.boolean(),
  })
  .meta({ id: 'Contact' });
export type Contact = z.output<typeof contact>;

export const extraField = z.object({ name: z.string(), value: z.string() });
export type ExtraField = z.output<typeof extraField>;

/** A value may be as long as a cell of Excel. */
export const EXTRA_FIELD_LIMITS = { name: 200, value: 32_767, count: 500 };

export const listedContact = contact.extend({ uuid: z.uuid() });

export const fullContact = listedContact
  .extend({
    extraInfo: z.array(extraField),
    whatsapp: z
      .object({ id: z.int(), name: z.string() })
      .nullable()
      .describe('The connection on which it first appeared.'),
  })
  .meta({ id: 'FullContact' });
export type FullContact = z.output<typeof fullContact>;

export const shownContact = fullContact.extend({
  hasHiddenTickets: z
    .boolean()
    .describe('If so, the caller may not merge or block it, or change its number.'),
});

export const contactDraft = z.object({
  name: formName,
  number: z
    .string()
    .trim()
    .min(8)
    .max(50)
    .describe("As people write it. Without a country code, the company's default applies.")
    .meta({ examples: ['+55 11 98888-7777'] }),
  email: z.union([emailAddress, z.literal('')]).optional(),
  extraInfo: z
    .array(
      z.object({
        name: z.string().trim().min(1).max(EXTRA_FIELD_LIMITS.name),
        value: z.string().trim().max(EXTRA_FIELD_LIMITS.value),
      }),
    )
    .max(EXTRA_FIELD_LIMITS.count)
    .optional(),
});
export type ContactDraft = z.output<typeof contactDraft>;
