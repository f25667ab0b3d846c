import { z } from 'zod';
import { endpoint, queryFlag, resource } from '../../infra/endpoint/index.ts';
import { money, moneyInput } from '../../infra/money/index.ts';

export const PRODUCT_LIMITS = { count: 10_000, name: 200, code: 60 };

export const products = resource({
  name: 'product',
  path: '/products',
  listKey: 'products',
  read: 'deals.manage',
  manage: 'sales.manage',
  record: z.object({ id: z.int(), name: z.string(), code: z.string(), price: money }).meta({ id: 'Product' }),
  draft: z.object({
    name: z.string().trim().min(1).max(PRODUCT_LIMITS.name),
    code: z.string().trim().max(PRODUCT_LIMITS.code).optional(),
    price: moneyInput,
  }),
});
export type Product = z.output<typeof products.record>;

const productImport = z.object({
  changes: z.array(z.object({ row: z.int(), name: z.string(), price: money, formerPrice: money.nullable() })),
  unchanged: z.int(),
  refusals: z.array(
    z.object({
      row: z.int(),
      name: z.string(),
      cause: z.enum([
        'noName',
        'noPrice',
        'ambiguousPrice',
        'malformedPrice',
        'repeated',
        'totalRow',
        'extraCells',
        'tooMuchText',
      ]),
    }),
  ),
});
export type ProductImport = z.output<typeof productImport>;
export type ProductPlan = z.input<typeof productImport>;

export const productEndpoints = {
  ...products.endpoints,
  import: endpoint({
    summary: 'Add products and change prices from a spreadsheet, matching by code or else by name',
    method: 'POST',
    path: '/products/import',
    access: 'sales.manage',
    runsOutsideTransaction: true,
    upload: { field: 'file', most: 1, isSpreadsheet: true },
    query: z.object({
      isPreview: queryFlag.default(false).describe('Tells what would change, and stores nothing.'),
    }),
    output: productImport,
  }),
};
