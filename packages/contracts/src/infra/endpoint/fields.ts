import { z } from 'zod';
import { because } from '../errors/index.ts';

/** A `Date` on the server, ISO 8601 on the wire. */
export const instant = z
  .date()
  .transform((date) => date.toISOString())
  .pipe(z.iso.datetime());

const positiveInteger = z
  .union([z.number(), z.string().regex(/^\d+$/).transform(Number)])
  .pipe(z.int().positive());

/** An id that a caller sends. Naming its kind lets the isolation test try another company's in its place. */
export const idOf = (kind: string) => positiveInteger.meta({ 'x-refers-to': kind });

/** An id that a form may clear, with `null` or an empty string. */
export const nullableIdOf = (kind: string) =>
  z.union([idOf(kind), z.literal([null, '']).transform(() => null)]);

export const idsOf = (kind: string) =>
  z
    .array(idOf(kind))
    .max(1000)
    .transform((ids) => [...new Set(ids)]);

export const byId = (kind: string) => z.object({ id: idOf(kind) });

function parseJsonOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** An object that may also come as JSON text, as it must in a multipart form. */
export const orJson = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(
    (value: z.input<Schema> | string) => (typeof value === 'string' ? parseJsonOrKeep(value) : value),
    schema,
  );

/** A list of ids in a query string, as JSON: `queueIds=[1,2]`. */
export const queryIds = z.preprocess(
  (value: number[] | string) => (typeof value === 'string' ? parseJsonOrKeep(value || '[]') : value),
  z.array(positiveInteger).max(1000),
);

/** True or false, also where it can only be text: in a query string or a multipart form. */
export const queryFlag = z.union([z.boolean(), z.stringbool()]);

export const pageNumber = positiveInteger.pipe(z.int().max(100_000)).default(1);

export const pageSize = (standard: number, most = 200) =>
  positiveInteger.pipe(z.int().max(most)).default(standard);

export const cursor = z
  .string()
  .regex(/^\d{1,14}_\d{1,15}$/)
  .describe('The `nextCursor` of the previous page. Takes the place of `pageNumber`.');

export const searchParam = z.string().trim().max(200).optional();

/** A number field of a form, which may be left empty. */
export const clearableInteger = (least: number, most: number) =>
  z
    .union([z.number(), z.null(), z.string().transform((text) => (text.trim() ? Number(text) : null))])
    .pipe(z.int().min(least).max(most).nullable());

/** A text field of a form, which clients clear with an empty string or with `null`. */
export const clearableText = (most: number) => z.union([z.string().max(most), z.null().transform(() => '')]);

export const formName = z.string().trim().min(2).max(50);

/** Only what a browser can tell without the numbering plans. The server reads the number. */
export const typedPhone = z
  .string()
  .trim()
  .max(30)
  .refine((text) => /(\d\D*){7}/.test(text), because('phone'));

export const emailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email())
  .meta({ examples: ['ana@example.test'] });

/** The most that WhatsApp carries in one text. An install may set a lower limit. */
export const MAX_MESSAGE_LENGTH = 65_536;

export const confirmation = z.object({ message: z.string() });

/** What a search looks for, longest first. A term of only digits or short words is one piece, as a phone number is. */
export function searchWordsOf(term: string): string[] {
  const words = [...new Set(term.split(/\s+/))].filter(Boolean).sort((a, b) => b.length - a.length);
  return /\p{L}/u.test(term) && (words[0]?.length ?? 0) >= 3 ? words.slice(0, 8) : [term];
}

/** An address that the server will call. Whether it may is decided when it does. */
export const externalUrl = z
  .string()
  .trim()
  .max(2000)
  .refine((text) => /^https?:\/\/[^\s/@?#]+([/?#]\S*)?$/i.test(text) && URL.canParse(text), because('url'))
  .meta({ examples: ['http://127.0.0.1:1/hook'] });

export const externalId = z
  .union([z.string().trim().min(1).max(200), z.int().transform(String)])
  .describe("Its id in another system of the company's.");

/** Other systems send an empty text or `null` for what they do not know. */
export const unlessBlank = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .preprocess(
      (value: z.input<Schema> | null | undefined) =>
        value === null || (typeof value === 'string' && !value.trim()) ? undefined : value,
      schema.optional(),
    )
    .optional();
