import { z } from 'zod';
import { channelNames } from '../../channelCatalogue.ts';
import {
  emailAddress,
  externalId,
  formName,
  idsOf,
  instant,
  nullableIdOf,
  unlessBlank,
} from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { fieldValue, givenValue, LONGEST_VALUE } from '../fields/index.ts';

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

export const EXTRA_FIELD_LIMITS = { name: 200, value: LONGEST_VALUE, count: 500 };

export const originKinds = ['ad', 'campaign', 'link', 'site', 'import'] as const;

const originPart = z.string().max(1000).optional();
const origin = z
  .object({
    kind: z.enum(originKinds),
    id: originPart,
    name: originPart.describe(
      "Of the ad, the campaign or the file. For a site, the visit's UTM tags or else its page.",
    ),
    clickId: originPart.describe("Meta's `ctwa_clid`."),
  })
  .describe('What first brought the contact.');
export type ContactOrigin = z.output<typeof origin>;

const account = z.object({
  channel: z.enum(channelNames),
  label: z.string().nullable().describe('Its user name or address, where the channel tells one.'),
  mayBeForged: z.boolean().describe('What came from it failed authentication.'),
});
export type ContactAccount = z.output<typeof account>;

const accounts = z.array(account).describe('Who it is on channels other than WhatsApp.');

export const contactWithAccounts = contact.extend({ accounts });

export const listedContact = contact.extend({ uuid: z.uuid() });

/** With all that a list can have a column for. */
export const detailedContact = listedContact.extend({
  externalId: z.string().nullable(),
  accounts,
  fields: z
    .record(z.string(), fieldValue)
    .describe('By key. In a list, a value of over 1,000 characters is left out.'),
  tagIds: z.array(z.int()),
  ownerId: z.int().nullable(),
  storeId: z.int().nullable(),
  origin: origin.nullable(),
  consentedAt: instant.nullable(),
  createdAt: instant,
});
export type DetailedContact = z.output<typeof detailedContact>;

export const fullContact = detailedContact
  .extend({
    mergedExternalIds: z
      .array(z.string())
      .describe('Of the contacts that were merged into it. They find it too.'),
    extraInfo: z.array(extraField).describe('Its `fields`, by label and as text, and then its `otherInfo`.'),
    otherInfo: z.array(extraField).describe('What the company has no field for.'),
    identities: z.array(
      z.object({
        kind: z
          .string()
          .describe("`number`, `lid`, `user` or `group` on WhatsApp, and otherwise the channel's name."),
        value: z.string(),
        label: z.string().nullable().describe('What people call it, such as a user name.'),
        isVerified: z.boolean(),
        isPrimary: z.boolean(),
      }),
    ),
    isBotDisabled: z.boolean(),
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

const namedValues = z
  .array(
    z.object({
      name: z.string().trim().min(1).max(EXTRA_FIELD_LIMITS.name),
      value: z.string().trim().max(EXTRA_FIELD_LIMITS.value),
    }),
  )
  .max(EXTRA_FIELD_LIMITS.count);

/** What a contact has that an edit may change without regard to what it was. */
export const contactSettings = z
  .object({
    fields: z
      .record(z.string(), givenValue)
      .describe('By key. It changes only those that it names, and null empties one.'),
    externalId: externalId.nullable(),
    tagIds: idsOf('tag'),
    ownerId: nullableIdOf('user'),
    storeId: nullableIdOf('store'),
    origin: origin.nullable(),
    isBotDisabled: z.boolean().describe('No bot answers this contact.'),
  })
  .partial();

const SHORTEST_NUMBER = 8;

export const contactDraft = z.object({
  name: formName,
  number: z
    .string()
    .trim()
    .min(SHORTEST_NUMBER)
    .max(50)
    .describe("As people write it. Without a country code, the company's default applies.")
    .meta({ examples: ['+55 11 98888-7777'] }),
  email: z.union([emailAddress, z.literal('')]).optional(),
  extraInfo: namedValues
    .optional()
    .describe(
      "It replaces all fields and `otherInfo`. A name that is a field's label or key fills that field.",
    ),
  otherInfo: namedValues.optional().describe('The same, but it empties no field.'),
  ...contactSettings.shape,
});
export type ContactDraft = z.output<typeof contactDraft>;

/** Somebody who has an e-mail address needs no number. */
export const newContact = contactDraft
  .extend({
    number: z
      .string()
      .trim()
      .max(50)
      .default('')
      .describe(`${contactDraft.shape.number.description} With an \`email\`, it may be left out.`)
      .meta({ examples: ['+55 11 98888-7777'] }),
  })
  .superRefine(({ number, email }, context) => {
    if (number.length >= SHORTEST_NUMBER || (email && !number)) return;
    context.addIssue({
      code: 'too_small',
      origin: 'string',
      minimum: SHORTEST_NUMBER,
      inclusive: true,
      input: number,
      path: ['number'],
    });
  });

/** By what another system knows a person. The first that finds a contact decides. */
export const contactKeys = z.object({
  externalId: unlessBlank(externalId),
  number: unlessBlank(z.union([contactDraft.shape.number, z.int().positive().transform(String)])),
  email: unlessBlank(emailAddress),
  name: unlessBlank(z.string().trim().max(100)),
});
export type ContactKeys = z.output<typeof contactKeys>;

export const hasContactKey = (keys: ContactKeys): boolean =>
  Boolean(keys.externalId ?? keys.number ?? keys.email);

export const whenNoContactKey = {
  ...because(
    {
      pt: 'Informe number, email ou externalId',
      en: 'Give number, email or externalId',
      es: 'Indica number, email o externalId',
    },
    { whenEmpty: true },
  ),
  path: ['number'],
};

export const contactUpsert = contactSettings
  .extend({ ...contactKeys.shape, tagIds: idsOf('tag').optional().describe('Added to those that it has.') })
  .refine(hasContactKey, whenNoContactKey);
export type ContactUpsert = z.output<typeof contactUpsert>;
