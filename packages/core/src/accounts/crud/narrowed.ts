import type { z } from 'zod';

/** Only the fields that the schema names, for a view that leaves the others out. */
export function narrowed<Schema extends z.ZodObject, Source extends object>(schema: Schema, source: Source) {
  const fields = Object.keys(schema.shape).map((name) => [name, source[name as keyof Source]]);
  return Object.fromEntries(fields) as Pick<Source, keyof Schema['shape'] & keyof Source>;
}
