import { z } from 'zod';
import { byId, endpoint, resource } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';

export const MOST_FILE_OPTIONS = 20;

const optionId = z.coerce.number<number | string>().int().positive();
const optionName = z.string().trim().max(200);

export const fileLists = resource({
  name: 'fileList',
  path: '/files',
  listKey: 'files',
  read: 'fileLists.manage',
  manage: 'fileLists.manage',
  upload: { field: 'files', most: MOST_FILE_OPTIONS },
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      message: z.string(),
      userId: z.int().nullable(),
      options: z.array(
        z.object({
          id: z.int(),
          name: z.string(),
          path: z.string().nullable().describe("The file's address. Null until one is uploaded."),
          mediaType: z.string().nullable(),
          fileName: z.string().nullable(),
        }),
      ),
    })
    .meta({ id: 'FileList' }),
  draft: z.object({
    name: z
      .string()
      .trim()
      .max(50)
      .refine((text) => text.length >= 3, because('shortName')),
    message: z.string().trim().min(1).max(10_000),
    options: z
      .array(
        z.object({
          id: optionId.optional(),
          name: optionName,
          takesFile: z.boolean().optional().describe("It gets the next of the call's files."),
        }),
      )
      .max(MOST_FILE_OPTIONS)
      .optional()
      .describe('All of them: one with no `id` is added at the end, and one left out is deleted.'),
  }),
});
export type FileList = z.output<typeof fileLists.record>;

/** A form's field that is repeated for each file. */
const forEachFile = <Field extends z.ZodType>(field: Field) =>
  z.union([z.array(field).max(MOST_FILE_OPTIONS), field.transform((only) => [only])]).optional();

const optionFiles = z.object({
  id: forEachFile(optionId).describe("Each file's option. A file with none becomes a new option."),
  name: forEachFile(optionName),
});
export type OptionFiles = z.output<typeof optionFiles>;

export const fileListEndpoints = {
  ...fileLists.endpoints,
  attach: endpoint({
    summary: "Give a file list's options their files",
    method: 'POST',
    path: '/files/uploadList/{id}',
    access: 'fileLists.manage',
    params: byId('fileList'),
    body: optionFiles,
    upload: { field: 'files', most: MOST_FILE_OPTIONS },
    output: fileLists.record,
  }),
};
