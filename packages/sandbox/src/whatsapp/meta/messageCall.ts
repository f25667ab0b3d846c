import { z } from 'zod';
import { templateCall } from './templates.ts';

const upTo = (most: number) =>
  z
    .string()
    .refine((text) => text !== '' && Array.from(text).length <= most, `Expected 1 to ${most} characters`);

const distinct = (values: string[]) => new Set(values).size === values.length;

const file = z.strictObject({ id: z.string() });
const captioned = file.extend({ caption: upTo(1024).optional() });
const body = z.object({ text: upTo(1024) });

const buttons = z
  .array(z.object({ type: z.literal('reply'), reply: z.object({ id: upTo(256), title: upTo(20) }) }))
  .min(1)
  .max(3)
  .refine(
    (all) => distinct(all.map(({ reply }) => reply.id)) && distinct(all.map(({ reply }) => reply.title)),
  );

const sections = z
  .array(
    z.object({
      rows: z.array(z.object({ id: upTo(200), title: upTo(24), description: upTo(72).optional() })),
    }),
  )
  .refine((all) => all.flatMap(({ rows }) => rows).length <= 10, 'Expected up to 10 rows');

/** The body of `POST /{phoneNumberId}/messages`, with Meta's limits. */
export const messageCall = z
  .strictObject({
    messaging_product: z.literal('whatsapp'),
    to: z
      .string()
      .regex(/^\+?\d{8,15}$/)
      .optional(),
    recipient: z
      .string()
      .regex(/^[A-Z]{2}\.\w+$/)
      .optional(),
    type: z.string(),
    context: z.object({ message_id: z.string().startsWith('wamid.') }).optional(),
    biz_opaque_callback_data: upTo(512).optional(),
    text: z.object({ body: upTo(4096) }).optional(),
    image: captioned.optional(),
    video: captioned.optional(),
    document: captioned.extend({ filename: z.string().optional() }).optional(),
    audio: file.extend({ voice: z.boolean().optional() }).optional(),
    sticker: file.optional(),
    location: z
      .object({
        latitude: z.number(),
        longitude: z.number(),
        name: z.string().optional(),
        address: z.string().optional(),
      })
      .optional(),
    contacts: z
      .array(
        z.object({
          name: z.object({ formatted_name: z.string() }),
          phones: z.array(z.object({ wa_id: z.string().optional() })),
        }),
      )
      .optional(),
    reaction: z.object({ message_id: z.string().startsWith('wamid.'), emoji: z.string() }).optional(),
    interactive: z
      .discriminatedUnion('type', [
        z.object({ type: z.literal('button'), body, action: z.object({ buttons }) }),
        z.object({ type: z.literal('list'), body, action: z.object({ button: upTo(20), sections }) }),
      ])
      .optional(),
    template: templateCall.optional(),
  })
  .refine(
    (call) => call.type in call && (call.to ?? call.recipient),
    'Expected a recipient, and the part that `type` names',
  );
export type MessageCall = z.output<typeof messageCall>;

export const readCall = z.object({
  messaging_product: z.literal('whatsapp'),
  status: z.literal('read'),
  message_id: z.string(),
});
