import { z } from 'zod';

// WhatsApp adds and drops fields without notice, and one that is odd must not cost the message.

export const text = z.union([z.string(), z.number().transform(String)]).catch('');

export const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

export const listOf = <Schema extends z.ZodType>(schema: Schema) => z.array(schema).catch([]);

/** An object whose fields all have a fallback, and which has them all when it is missing itself. */
export const part = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) => (value && typeof value === 'object' && !Array.isArray(value) ? value : {}),
    z.object(shape),
  );

export const time = maybe(
  z.coerce
    .number()
    .positive()
    .max(2 ** 32)
    .transform((seconds) => new Date(seconds * 1000)),
);
