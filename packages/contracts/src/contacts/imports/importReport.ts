import { z } from 'zod';
import { instant } from '../../infra/endpoint/index.ts';
import { fillText, type Language, type Translated } from '../../infra/language/index.ts';

const reasons = {
  noNumber: { pt: 'Sem número', en: 'No number', es: 'Sin número' },
  malformedNumber: {
    pt: 'Número inválido ou sem DDD: “{value}”',
    en: 'Invalid number, or no area code: “{value}”',
    es: 'Número no válido o sin código de área: “{value}”',
  },
  roundedNumber: {
    pt: 'O Excel arredondou o número para “{value}”. Formate a coluna como texto e digite-o de novo',
    en: 'Excel rounded the number to “{value}”. Format the column as text and type it again',
    es: 'Excel redondeó el número a “{value}”. Da formato de texto a la columna y escríbelo de nuevo',
  },
  repeatedNumber: {
    pt: 'Repete o número da linha {value}',
    en: 'Repeats the number of row {value}',
    es: 'Repite el número de la fila {value}',
  },
  totalRow: {
    pt: 'É uma linha de total, não um contato',
    en: 'This is a row of totals, not a contact',
    es: 'Es una fila de totales, no un contacto',
  },
  malformedEmail: {
    pt: 'E-mail inválido: “{value}”',
    en: 'Invalid email: “{value}”',
    es: 'Correo no válido: “{value}”',
  },
  wrongType: {
    pt: 'O valor não serve para o tipo do campo. {value}',
    en: 'The value does not fit the type of its field. {value}',
    es: 'El valor no sirve para el tipo del campo. {value}',
  },
  tooMuchText: {
    pt: 'Texto longo demais, ou colunas demais',
    en: 'Too long a text, or too many columns',
    es: 'Texto demasiado largo, o demasiadas columnas',
  },
} satisfies Record<string, Translated>;

export type RefusalCause = keyof typeof reasons;

export interface RefusedRow {
  row: number;
  cause: RefusalCause;
  value: string;
}

export const describeRefusal = ({ cause, value }: RefusedRow, language: Language): string =>
  fillText(reasons[cause][language], { value });

export const importProgress = z.object({
  id: z.int(),
  fileName: z.string().nullable().describe("Null for the phone's address book."),
  contactListId: z.int().nullable().describe("Null for an import into the company's contacts."),
  status: z.enum(['running', 'done', 'failed']),
  total: z.int().nullable().describe('Rows that are not empty. Null until the file has been read.'),
  handled: z.int(),
  added: z.int(),
  updated: z.int(),
  unchanged: z.int().describe('Rows whose contact already held all that they say.'),
  refused: z.int(),
  canUndo: z.boolean(),
  undo: z.enum(['running', 'done']).nullable(),
  kept: z.int().describe('Contacts that the undo left, since they had been used or changed.'),
  createdAt: instant,
});
export type ImportProgress = z.output<typeof importProgress>;

export const REFUSALS_IN_A_REPORT = 100;

export const importReport = importProgress
  .extend({
    message: z.string().describe('How it stands, or why it failed, in words.'),
    error: z.string().nullable().describe('The code of a failure.'),
    skippedSheets: z.array(z.string()).describe('Those with no column of numbers.'),
    refusals: z
      .array(
        z.object({
          sheet: z.string().describe('Empty where there is only one.'),
          row: z.int(),
          cause: z.string(),
          reason: z.string(),
        }),
      )
      .describe(`The first ${REFUSALS_IN_A_REPORT}. Rows are numbered as a spreadsheet program shows them.`),
  })
  .meta({ id: 'Import' });
export type ImportReport = z.output<typeof importReport>;

export const importEvent = z.object({ action: z.literal('update'), import: importProgress });
