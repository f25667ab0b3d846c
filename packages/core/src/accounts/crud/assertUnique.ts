import { variableKey, type ErrorCode } from '@balcao/contracts';
import type { Model, ModelStatic } from 'sequelize';
import { identifier, query, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';

/** Refuses a value that another row has, whatever its case and accents. A company's row is compared with that company's. */
export async function assertUnique<Field extends string>(
  row: Model & { id: number; companyId?: number } & Record<Field, string>,
  field: Field,
  code: ErrorCode,
  among: Sql = row.companyId === undefined ? sql`true` : sql`company_id = ${row.companyId}`,
): Promise<void> {
  const model = row.constructor as ModelStatic<Model>;
  const [table, column] = [model.tableName, model.getAttributes()[field]?.field ?? field].map(identifier);
  const twins = await query(sql`
    SELECT id FROM ${table}
    WHERE ${among} AND fold(${column}) = fold(${row[field]})
      AND id IS DISTINCT FROM ${row.id}`);
  if (twins.length > 0) throw new AppError(code, { field });
}

/** For a record that the product names: a name that is taken gets a number. */
export function unusedName(wanted: string, others: { name: string }[]): string {
  const taken = others.map(({ name }) => variableKey(name));
  let name = wanted.slice(0, 50).toWellFormed();
  for (let number = 2; taken.includes(variableKey(name)); number++)
    name = `${wanted.slice(0, 45).toWellFormed()} ${number}`;
  return name;
}
