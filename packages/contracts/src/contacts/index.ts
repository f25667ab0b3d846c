import { z } from 'zod';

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

export const contactEvent = z.object({ action: z.literal('update'), contact });
