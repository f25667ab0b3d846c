import {
  describeError,
  fillText,
  type ErrorBody,
  type ErrorCode,
  type Language,
  type Translated,
} from '@balcao/contracts';
import { queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';

const MOST_NAMED = 5;

/** Records that keep another from being deleted. */
export interface Use {
  /** With `{names}` or `{count}`. */
  wording: Translated;
  /** Selects a `name` for each. */
  rows: Sql;
}

type Found = { wording: Translated; names: string; count: number };

class InUse extends AppError {
  readonly #uses: Found[];

  constructor(code: ErrorCode, uses: Found[]) {
    super(code);
    this.#uses = uses;
  }

  override toBody(language: Language): ErrorBody {
    const uses = this.#uses.map(({ wording, ...found }) => fillText(wording[language], found));
    const values = { uses: new Intl.ListFormat(language).format(uses) };
    return { error: this.code, message: describeError(this.code, language, values) };
  }
}

/** The first few of what a statement selects as `name`, and how many there are. */
export async function namesIn(users: Sql): Promise<Omit<Found, 'wording'>> {
  const { first, count } = await queryOne<{ first: string[] | null; count: number }>(sql`
    SELECT (array_agg(name ORDER BY fold(name)))[:${MOST_NAMED}::int] AS first, count(*) FROM (${users}) AS users`);
  return { names: `${first?.join(', ') ?? ''}${count > MOST_NAMED ? ` +${count - MOST_NAMED}` : ''}`, count };
}

/** For a record that can be deactivated instead. */
export const refuseIfUsed = (...uses: Use[]): Promise<void> => refuseAs('ERR_CATALOGUE_IN_USE', uses);

export const refuseWhileUsed = (...uses: Use[]): Promise<void> => refuseAs('ERR_STILL_IN_USE', uses);

async function refuseAs(code: ErrorCode, uses: Use[]): Promise<void> {
  const found: Found[] = [];
  for (const { wording, rows } of uses) {
    const { names, count } = await namesIn(rows);
    if (count > 0) found.push({ wording, names, count });
  }
  if (found.length > 0) throw new InUse(code, found);
}
