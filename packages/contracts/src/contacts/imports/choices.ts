import { z } from 'zod';
import { fieldTypes } from '../fields/index.ts';

const columnRoles = [
  'name',
  'surname',
  'organization',
  'number',
  'areaCode',
  'countryCode',
  'email',
  'tags',
  'field',
  'ignore',
] as const;
export type ColumnRole = (typeof columnRoles)[number];

const columnMeaning = z.object({
  as: z.enum(columnRoles).describe('An `organization` is the name of a row that has no other.'),
  key: z
    .string()
    .max(50)
    .optional()
    .describe('Of the field that it fills. By default, the one named as the column is.'),
  type: z
    .enum(fieldTypes)
    .exclude(['choice'])
    .optional()
    .describe('Of the field that it makes, if there is none. Text by default.'),
});
export type ColumnMeaning = z.output<typeof columnMeaning>;

export const textEncodings = ['utf-8', 'windows-1252', 'macintosh', 'cp850'] as const;
export type TextEncoding = (typeof textEncodings)[number];

export const importChoices = z.object({
  encoding: z.enum(textEncodings).optional().describe('Of a text file, where it was not told right.'),
  columns: z
    .array(z.array(columnMeaning).max(2000))
    .max(200)
    .optional()
    .describe(
      'For each sheet, what each column means, as the preview gives it. A sheet with no `number` is left out.',
    ),
});
export type ImportChoices = z.output<typeof importChoices>;

export const importPreview = z.object({
  isText: z.boolean(),
  sheets: z.array(
    z.object({
      name: z.string(),
      rows: z.int(),
      columns: z.array(z.object({ title: z.string(), samples: z.array(z.string()), meaning: columnMeaning })),
      people: z
        .array(
          z.object({ row: z.int(), name: z.string(), number: z.string(), refusal: z.string().nullable() }),
        )
        .describe('A few rows as they would be read, among them names with accents.'),
    }),
  ),
});
export type ImportPreview = z.output<typeof importPreview>;
