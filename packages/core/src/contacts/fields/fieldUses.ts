import type { ContactField } from '@balcao/contracts';
import { refuseWhileUsed, type Use } from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { identifier, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';

export interface FieldChange {
  actor: Actor;
  before: ContactField;
  /** Absent for one that is being deleted. */
  after?: ContactField;
}

/** What would stop working. */
export const fieldUses = extensionPoint<FieldChange, Use[]>();

const IN_TEXTS = { pt: 'textos de {names}', en: 'texts of {names}', es: 'textos de {names}' };

/** For `fieldUses`: the rows of a table that have the field as a variable, in any of their texts. */
export const usesInTexts =
  (table: string, name: Sql, among: Sql = sql`true`) =>
  ({ actor, before, after }: FieldChange): Use[] => {
    const rows = sql`
      SELECT ${name} AS name FROM ${identifier(table)} AS holder
      WHERE company_id = ${actor.companyId} AND ${among}
        AND fold(to_jsonb(holder)::text) ~ ${`\\{ *${before.key.toLowerCase()} *[|}]`}`;
    return after ? [] : [{ wording: IN_TEXTS, rows }];
  };

export async function refuseIfFieldUsed(change: FieldChange): Promise<void> {
  const uses = (await fieldUses.run(change)).flat();
  const [first, ...others] = uses.filter(({ wording }) => wording === IN_TEXTS).map(({ rows }) => rows);
  const texts = first && others.reduce((all, rows) => sql`${all} UNION ALL ${rows}`, first);
  await refuseWhileUsed(
    ...uses.filter(({ wording }) => wording !== IN_TEXTS),
    ...(texts ? [{ wording: IN_TEXTS, rows: texts }] : []),
  );
}

export const isFieldUsed = (change: FieldChange): Promise<boolean> =>
  refuseIfFieldUsed(change).then(
    () => false,
    (error: unknown) => (error instanceof AppError ? true : Promise.reject(error as Error)),
  );
