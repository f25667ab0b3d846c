import type { Translated } from '@balcao/contracts';
import type { Use } from '../../accounts/crud/index.ts';
import { identifier, sql, type Sql } from '../../infra/database/index.ts';

const kinds = {
  consortiums: { pt: 'consórcios ({names})', en: 'consortiums ({names})', es: 'consorcios ({names})' },
  financings: { pt: 'financiamentos ({names})', en: 'financings ({names})', es: 'financiaciones ({names})' },
  motorcycles: { pt: 'motos ({names})', en: 'motorcycles ({names})', es: 'motos ({names})' },
  promotions: { pt: 'promoções ({names})', en: 'promotions ({names})', es: 'promociones ({names})' },
  quotes: { pt: 'orçamentos ({count})', en: 'quotes ({count})', es: 'presupuestos ({count})' },
} satisfies Record<string, Translated>;

export const usedBy = (kind: keyof typeof kinds, rows: Sql): Use => ({ wording: kinds[kind], rows });

export const quotesWith = (column: string, id: number): Use =>
  usedBy('quotes', sql`SELECT '' AS name FROM quotes WHERE ${identifier(column)} = ${id}`);
