import type { ErrorCode } from '@balcao/contracts';
import type { Model, ModelStatic } from 'sequelize';
import { identifier, query, sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';

/** Refuses a value that another of the company's rows has, whatever its case and accents. */
export async function assertUnique<Field extends string>(
  row: Model & { id: number; companyId: number } & Record<Field, string>,
  field: Field,
  code: ErrorCode,
): Promise<void> {
  const table = identifier((row.constructor as ModelStatic<Model>).tableName);
  const twins = await query(sql`
    SELECT id FROM ${table}
    WHERE company_id = ${row.companyId} AND fold(${identifier(field)}) = fold(${row[field]})
      AND id IS DISTINCT FROM ${row.id}`);
  if (twins.length > 0) throw new AppError(code, { field });
}
