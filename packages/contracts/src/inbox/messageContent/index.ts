import { z } from 'zod';
import { mailDetails } from './mailDetails.ts';
import { button, event, invite, order, product } from './parts.ts';
import { socialDetails } from './socialDetails.ts';

export * from './formatting.ts';
export { MOST_BYTES_IN_A_MAIL } from './mailDetails.ts';
export * from './menu.ts';
export { writePrice, type Price } from './parts.ts';

export const mediaTypes = [
  'chat',
  'image',
  'video',
  'audio',
  /** A document. */
  'application',
  'sticker',
  /** Its body is `image|link|description`, with no image. */
  'locationMessage',
  'vcard',
  'poll',
  /** The body of these four is all their words, for whoever reads no details. */
  'order',
  'product',
  'event',
  'invite',
  /** These two stay at their channel, and `details.linked` says where. */
  'story',
  'link',
  'call_log',
  /** Kept, but of a kind that we cannot show. */
  'unsupported',
  /** Could not be decrypted yet. The real message replaces it. */
  'ciphertext',
] as const;
export type MediaType = (typeof mediaTypes)[number];

export const place = z.object({
  latitude: z.number().min(-90).max(90),
  longitude: z.number().min(-180).max(180),
  name: z.string().max(200).optional(),
  address: z.string().max(500).optional(),
});
export type Place = z.output<typeof place>;

export const mapLinkOf = ({ latitude, longitude }: Place): string =>
  `https://maps.google.com/maps?q=${latitude},${longitude}`;

/** What a message holds beside its text. */
export const messageDetails = z
  .object({
    media: z.object({
      name: z.string(),
      mimeType: z.string(),
      size: z.number(),
      width: z.number().optional(),
      height: z.number().optional(),
      seconds: z.number().optional(),
      isVoiceNote: z.boolean().optional(),
    }),
    transcript: z.string().describe('What an audio says.'),
    location: place,
    cards: z.array(
      z.object({
        name: z.string(),
        numbers: z.array(z.string()),
        otherNumbers: z.array(z.string()).optional().describe('As written: those that could not be read.'),
      }),
    ),
    poll: z.object({ options: z.array(z.string()) }).describe('The question is the body.'),
    order,
    product: product.describe('The product shown or, beside a text, the one that it asks about.'),
    event,
    invite,
    buttons: z.array(button).describe("Under a business's message."),
    menu: z
      .object({
        heading: z.string(),
        choices: z.array(
          z.object({ title: z.string(), answer: z.string().describe('What choosing it says.') }),
        ),
      })
      .describe("A bot's menu, for a channel that has buttons. The body is the same menu as a text."),
    call: z.object({ isVideo: z.boolean() }),
    isFromLink: z.boolean().describe('The customer came by a click-to-chat link.'),
    trackedLink: z
      .object({ id: z.int(), name: z.string() })
      .describe("It has the code of one of the company's links."),
    page: z
      .object({
        url: z.string().describe('Without its query.'),
        title: z.string(),
        utm: z
          .record(z.string(), z.string())
          .describe('The tags of the visit, such as `source` and `campaign`.'),
      })
      .describe("The page of the company's site that the visitor wrote from."),
    earlierTexts: z
      .array(z.string())
      .describe('What an imported message said before it was edited, oldest first.'),
    ad: z
      .object({
        id: z.string(),
        clickId: z.string().optional().describe("Meta's `ctwa_clid`."),
        title: z.string(),
        text: z.string(),
        url: z.string().describe('https, or empty.'),
      })
      .describe('The ad that the customer clicked.'),
    campaign: z
      .object({ id: z.int(), name: z.string(), text: z.string().optional() })
      .describe(
        'The campaign that sent it, or the one that it answers, with the `text` that the customer got.',
      ),
    optsOut: z.boolean().describe('It asks for no more messages.'),
    answersCampaign: z
      .boolean()
      .describe('It only opts out or answers a confirmation, so no bot should greet it.'),
    template: z.object({
      name: z.string(),
      language: z.string(),
      category: z.string(),
      values: z.record(z.string(), z.string()),
      buttons: z.array(z.string()),
    }),
    pricing: z
      .object({ category: z.string(), isBillable: z.boolean() })
      .describe("Meta's, for an official connection."),
    refusal: z.string().describe("More on why it failed, such as Meta's own words."),
    unsupportedKind: z
      .string()
      .describe("WhatsApp's name for the kind of an unsupported message: up to 50 letters, digits or `_`."),
    isChoice: z.boolean().describe('The body is a button or list item that the customer chose.'),
    isOutdated: z.boolean().describe('It was edited, and the new text could not be read.'),
    fromHistory: z.boolean().describe("It came with the phone's history, at a pairing."),
    isForwarded: z.boolean(),
    sourceCount: z
      .int()
      .describe('How many passages the AI was shown. `GET /bots/messages/{id}/sources` has them.'),
    continues: z.int().describe('The first part of a message that its channel took only in parts.'),
    isTest: z.boolean().describe('Part of a test of the number, which no bot or webhook hears of.'),
    isViewOnce: z.boolean(),
    ...mailDetails,
    ...socialDetails,
  })
  .partial()
  .meta({ id: 'MessageDetails' });
export type MessageDetails = z.output<typeof messageDetails>;

export const locationBody = (location: Place): string =>
  `|${mapLinkOf(location)}|${[location.name, location.address].filter(Boolean).join(', ')}`;
