import { describeError, fillText, type ErrorBody, type Language, type Translated } from '@balcao/contracts';
import { identifier, queryOne, sql, type Sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';

const MOST_NAMED = 5;

const kinds = {
  consortiums: { pt: 'consórcios ({names})', en: 'consortiums ({names})', es: 'consorcios ({names})' },
  financings: { pt: 'financiamentos ({names})', en: 'financings ({names})', es: 'financiaciones ({names})' },
  motorcycles: { pt: 'motos ({names})', en: 'motorcycles ({names})', es: 'motos ({names})' },
  promotions: { pt: 'promoções ({names})', en: 'promotions ({names})', es: 'promociones ({names})' },
  quotes: { pt: 'orçamentos ({count})', en: 'quotes ({count})', es: 'presupuestos ({count})' },
  sellers: { pt: 'vendedores ({names})', en: 'sellers ({names})', es: 'vendedores ({names})' },
} satisfies Record<string, Translated>;

type Kind = keyof typeof kinds;
type Use = { kind: Kind; names: string; count: number };

class InUse extends AppError {
  readonly #uses: Use[];

  constructor(uses: Use[]) {
    super('ERR_CATALOGUE_IN_USE');
    this.#uses = uses;
  }

  override toBody(language: Language): ErrorBody {
    const uses = this.#uses.map((use) => fillText(kinds[use.kind][language], use));
    const values = { uses: new Intl.ListFormat(language).format(uses) };
    return { error: this.code, message: describeError(this.code, language, values) };
  }
}

/** The first few of what a statement selects as `name`, and how many there are. */
export async function namesIn(users: Sql): Promise<Omit<Use, 'kind'>> {
  const { first, count } = await queryOne<{ first: string[] | null; count: number }>(sql`
    SELECT (array_agg(name ORDER BY fold(name)))[:${MOST_NAMED}::int] AS first, count(*) FROM (${users}) AS users`);
  return { names: `${first?.join(', ') ?? ''}${count > MOST_NAMED ? ` +${count - MOST_NAMED}` : ''}`, count };
}

export async function refuseIfUsed(users: Partial<Record<Kind, Sql>>): Promise<void> {
  const uses: Use[] = [];
  for (const [kind, statement] of Object.entries(users)) {
    const found = await namesIn(statement);
    if (found.count > 0) uses.push({ kind: kind as Kind, ...found });
  }
  if (uses.length > 0) throw new InUse(uses);
}

export const quotesWith = (column: string, id: number): Sql =>
  sql`SELECT '' AS name FROM quotes WHERE ${identifier(column)} = ${id}`;
