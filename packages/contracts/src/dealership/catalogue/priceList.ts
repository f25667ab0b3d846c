import { z } from 'zod';
import { catalogueAccess } from '../../accounts/stores/index.ts';
import { endpoint } from '../../infra/endpoint/index.ts';
import { fillText, type Language, type Translated } from '../../infra/language/index.ts';
import { money } from '../../infra/money/index.ts';
import { motorcycles } from './motorcycles.ts';

export const MAX_PRICE_ROWS = 5000;

const reasons = {
  noCrmId: { pt: 'Sem CRM ID', en: 'No CRM ID', es: 'Sin CRM ID' },
  roundedCrmId: {
    pt: 'O Excel arredondou o código. Formate a coluna como texto e digite-o de novo',
    en: 'Excel rounded the code. Format the column as text and type it again',
    es: 'Excel redondeó el código. Da formato de texto a la columna y escríbelo de nuevo',
  },
  noPrice: { pt: 'Sem preço', en: 'No price', es: 'Sin precio' },
  ambiguousPrice: {
    pt: '“{value}” pode ser milhares ou decimais. Escreva com os centavos, como 18.990,00',
    en: '“{value}” could be thousands or decimals. Write it with its cents, such as 18990.00',
    es: '“{value}” puede ser miles o decimales. Escríbelo con los centavos, como 18.990,00',
  },
  malformedPrice: {
    pt: '“{value}” não é um preço',
    en: '“{value}” is not a price',
    es: '“{value}” no es un precio',
  },
  repeated: {
    pt: 'O mesmo CRM ID está na linha {value}',
    en: 'The same CRM ID is in row {value}',
    es: 'El mismo CRM ID está en la fila {value}',
  },
  unknown: {
    pt: 'Nenhuma moto tem este CRM ID. Para cadastrá-la, preencha a coluna Nome',
    en: 'No motorcycle has this CRM ID. To add it, fill in the Name column',
    es: 'Ninguna moto tiene este CRM ID. Para agregarla, completa la columna Nombre',
  },
  severalMatch: {
    pt: 'Mais de uma moto tem este CRM ID',
    en: 'Several motorcycles have this CRM ID',
    es: 'Varias motos tienen este CRM ID',
  },
  underMinimum: {
    pt: 'Abaixo do valor mínimo, {value}',
    en: 'Under the minimum, {value}',
    es: 'Por debajo del mínimo, {value}',
  },
  tooMuchText: {
    pt: 'CRM ID ou nome longo demais',
    en: 'Too long a CRM ID or name',
    es: 'CRM ID o nombre demasiado largo',
  },
  totalRow: { pt: 'É uma linha de total', en: 'This is a row of totals', es: 'Es una fila de totales' },
  extraCells: {
    pt: 'A linha tem mais células que o cabeçalho. Ponha o preço entre aspas',
    en: 'The row has more cells than the header. Put the price in quotes',
    es: 'La fila tiene más celdas que el encabezado. Pon el precio entre comillas',
  },
} satisfies Record<string, Translated>;

export interface PriceRefusal {
  row: number;
  crmId: string;
  cause: keyof typeof reasons;
  value?: string;
}

export const describePriceRefusal = ({ cause, value = '' }: PriceRefusal, language: Language): string =>
  fillText(reasons[cause][language], { value });

const { crmId, name, value, minValue } = motorcycles.draft.shape;
const price = z.object({
  crmId,
  value,
  minValue,
  name: name.optional().describe('Only for a new motorcycle.'),
});
export type ListedPrice = z.output<typeof price>;

const priceReport = z
  .object({
    changes: z.array(
      z.object({
        row: z.int(),
        crmId: z.string(),
        name: z.string(),
        formerValue: money.nullable().describe('Null for a new motorcycle.'),
        value: money,
        minValue: money.optional().describe('Only if it changes.'),
      }),
    ),
    unchanged: z.int(),
    linksToReview: z
      .int()
      .describe('How many consortium links the new prices take off offer until they are reviewed.'),
    refusals: z.array(z.object({ row: z.int(), crmId: z.string(), cause: z.string(), reason: z.string() })),
  })
  .meta({ id: 'PriceReport' });
export type PriceReport = z.output<typeof priceReport>;
export type PriceChange = z.input<typeof priceReport>['changes'][number];

export const priceListEndpoints = {
  preview: endpoint({
    summary: 'Tell what a .csv, .xls or .xlsx price list would change. Nothing is stored',
    method: 'POST',
    path: '/motorcycles/prices/preview',
    access: catalogueAccess.manage,
    audit: false,
    upload: { field: 'file', most: 1, isSpreadsheet: true },
    output: priceReport,
  }),
  apply: endpoint({
    summary: "Set prices by CRM id: a preview's `changes`, or your own",
    method: 'POST',
    path: '/motorcycles/prices',
    access: catalogueAccess.manage,
    body: z.object({ prices: z.array(price).min(1).max(MAX_PRICE_ROWS) }),
    output: priceReport,
  }),
};
