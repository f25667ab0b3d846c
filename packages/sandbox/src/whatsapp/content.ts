import { z } from 'zod';

export const messageId = z
  .string()
  .regex(/^[!-?A-~]{1,128}$/, 'Expected up to 128 ASCII characters, with no space or @');

export const bytes = z.string().transform((base64, context) => {
  if (/[^\w+/=-]/.test(base64)) context.addIssue('Expected base64');
  return Buffer.from(base64, 'base64');
});

const choice = z.object({ id: z.string(), text: z.string() });

/** What a message can hold. */
export const content = z.object({
  /** With `media`, its caption. */
  text: z.string().optional(),
  media: z
    .object({
      kind: z.enum(['image', 'video', 'audio', 'voice', 'document', 'sticker']),
      base64: bytes,
      mimetype: z.string(),
      fileName: z.string().optional(),
      seconds: z.int().min(0).optional(),
    })
    .optional(),
  location: z
    .object({
      latitude: z.number().min(-90).max(90),
      longitude: z.number().min(-180).max(180),
      name: z.string().optional(),
      address: z.string().optional(),
    })
    .optional(),
  contacts: z
    .array(z.object({ name: z.string(), number: z.string().regex(/^\d+$/, 'Expected digits') }))
    .min(1)
    .optional(),
  poll: z.object({ name: z.string(), options: z.array(z.string()).min(2) }).optional(),
  buttonReply: choice.optional(),
  listReply: choice.optional(),
  ad: z
    .object({
      title: z.string(),
      body: z.string().optional(),
      sourceUrl: z.string().optional(),
      sourceId: z.string().optional(),
      ctwaClid: z.string().optional(),
    })
    .optional(),
  viaLink: z.boolean().optional(),
  quotes: messageId.optional(),
  forwarded: z.boolean().optional(),
  /** A raw `proto.Message`, with bytes in base64. */
  message: z.record(z.string(), z.unknown()).optional(),
  /** With `media`: it belongs with an earlier message, as its HD copy, its moving part or a picture of its album. */
  childOf: z
    .object({
      id: messageId,
      as: z.enum(['HD_IMAGE_DUAL_UPLOAD', 'HD_VIDEO_DUAL_UPLOAD', 'MOTION_PHOTO', 'MEDIA_ALBUM']),
    })
    .optional(),
  /** With `media`: it heads a business's template, which has these link buttons. */
  links: z.array(z.object({ text: z.string(), url: z.string() })).optional(),
  wrapper: z.enum(['ephemeral', 'viewOnce']).optional(),
});

export type Content = z.output<typeof content>;
