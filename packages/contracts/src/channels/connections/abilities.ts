import { z } from 'zod';

const fileLimit = z.object({
  types: z.array(z.string()).describe('MIME types. One that ends in `*` stands for all that start so.'),
  maxBytes: z.int(),
});

/** Screens, bots and the inbox go by these, and never by a channel's name. */
export const abilities = z
  .object({
    pairing: z.boolean().describe('It is linked to a phone, by a QR code or a pairing code.'),
    webhook: z.boolean().describe("What customers write comes to this install's public address."),
    directory: z.boolean().describe('It checks numbers, and has an address book.'),
    ownIds: z
      .boolean()
      .describe("Balcão chooses a message's id, so sending it again cannot deliver it twice."),
    editAndDelete: z.boolean().describe('A sent message can be edited and deleted.'),
    buttons: z.boolean().describe("A bot's menu can go as buttons."),
    templates: z.boolean().describe('It has approved templates, and a campaign begins with one.'),
    replyWindowHours: z
      .int()
      .nullable()
      .describe('How long after a customer writes it sends anything but a template. Null for always.'),
    maxTextLength: z.int().nullable().describe('In characters. Null where it has no limit of its own.'),
    maxCaptionLength: z.int().nullable(),
    files: z.array(fileLimit).nullable().describe('The files that it sends. Null for any.'),
  })
  .meta({ id: 'ChannelAbilities' });

export type Abilities = z.output<typeof abilities>;

/** The size of the largest file of that type that the channel sends, which is 0 for a type that it refuses. */
export function maxFileBytes({ files }: Abilities, mimeType: string): number {
  const matches = (type: string) =>
    type.endsWith('*') ? mimeType.startsWith(type.slice(0, -1)) : type === mimeType;
  return files ? (files.find(({ types }) => types.some(matches))?.maxBytes ?? 0) : Infinity;
}
