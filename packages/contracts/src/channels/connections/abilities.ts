import { z } from 'zod';

const fileLimit = z.object({
  types: z.array(z.string()).describe('MIME types. One that ends in `*` stands for all that start so.'),
  maxBytes: z.int(),
});

/** Screens, bots and the inbox go by these, and never by a channel's name. */
export const abilities = z
  .object({
    numbers: z
      .boolean()
      .describe(
        'It reaches people by their phone number. Only such a connection sends campaigns, has an API token or is the default.',
      ),
    writesFirst: z.boolean().describe('It can write to someone who has never written to it.'),
    threads: z.boolean().describe('A customer may have several tickets at once, each with its subject.'),
    pairing: z.boolean().describe('It is linked to a phone, by a QR code or a pairing code.'),
    webhook: z.boolean().describe("What customers write comes to this install's public address."),
    directory: z.boolean().describe('It checks numbers, and has an address book.'),
    ownIds: z
      .boolean()
      .describe("Balcão chooses a message's id, so sending it again cannot deliver it twice."),
    editAndDelete: z.boolean().describe('A sent message can be edited and deleted.'),
    reactions: z.boolean().describe('An agent can react to a message.'),
    buttons: z.boolean().describe("A bot's menu can go as buttons."),
    templates: z.boolean().describe('It has approved templates, and a campaign begins with one.'),
    replyWindowHours: z
      .int()
      .nullable()
      .describe('How long after a customer writes it sends anything but a template. Null for always.'),
    agentWindowHours: z
      .int()
      .nullable()
      .describe('Where a person may still answer after that: until how long after the customer writes.'),
    comments: z.boolean().describe('A public comment with a keyword is answered in private.'),
    maxTextLength: z
      .int()
      .nullable()
      .describe('A longer text goes in parts. Null where it has no limit of its own.'),
    maxCaptionLength: z.int().nullable().describe('0 where a file takes none.'),
    countsBytes: z.boolean().describe('Those two lengths are in bytes of UTF-8.'),
    files: z.array(fileLimit).nullable().describe('The files that it sends. Null for any.'),
  })
  .meta({ id: 'ChannelAbilities' });

export type Abilities = z.output<typeof abilities>;

/** Those of a channel that only answers, with texts and any file. Each channel adds what it can do. */
export const BASIC_ABILITIES: Abilities = {
  numbers: false,
  writesFirst: false,
  threads: false,
  pairing: false,
  webhook: false,
  directory: false,
  ownIds: false,
  editAndDelete: false,
  reactions: false,
  buttons: false,
  templates: false,
  replyWindowHours: null,
  agentWindowHours: null,
  comments: false,
  maxTextLength: null,
  maxCaptionLength: null,
  countsBytes: false,
  files: null,
};

/** The size of the largest file of that type that the channel sends, which is 0 for a type that it refuses. */
export function maxFileBytes({ files }: Abilities, mimeType: string): number {
  const matches = (type: string) =>
    type.endsWith('*') ? mimeType.startsWith(type.slice(0, -1)) : type === mimeType;
  return files ? (files.find(({ types }) => types.some(matches))?.maxBytes ?? 0) : Infinity;
}
