import type { ErrorCode } from '@balcao/contracts';
import {
  Transaction,
  type FindOptions,
  type InferAttributes,
  type Model as BareModel,
  type ModelStatic,
} from 'sequelize';
import { Column, CreatedAt, DataType, Model, UpdatedAt } from 'sequelize-typescript';
import { AppError } from '../errors/index.ts';
import { now } from '../runtime/index.ts';

/** The fields that a model's own class declares. */
export type FieldsOf<Row extends BareModel> = Partial<InferAttributes<Row>>;

export abstract class DatedRecord<Self extends BareModel> extends Model<FieldsOf<Self>> {
  @Column({ type: DataType.BIGINT, primaryKey: true, autoIncrement: true }) declare id: number;
  // Sequelize stamps both from their default value, and so from our clock.
  @CreatedAt @Column({ type: DataType.DATE, defaultValue: now }) declare createdAt: Date;
  @UpdatedAt @Column({ type: DataType.DATE, defaultValue: now }) declare updatedAt: Date;
}

/** A row that belongs to one company. */
export abstract class CompanyRecord<Self extends BareModel> extends DatedRecord<Self> {
  @Column(DataType.BIGINT) declare companyId: number;
}

/** Keeps rival writers waiting, but not the rows that merely refer to this one. */
export const forChange = { lock: Transaction.LOCK.NO_KEY_UPDATE };

/** The company's row with that id. Another company's is as absent as one that never was. */
export async function findOwned<Row extends BareModel>(
  model: ModelStatic<Row>,
  { companyId, id }: { companyId: number; id: number },
  notFound: ErrorCode,
  options: Omit<FindOptions, 'where'> = {},
): Promise<Row> {
  const lookup: FindOptions = { ...options, where: { companyId, id } };
  const row = await model.findOne(lookup);
  if (!row) throw new AppError(notFound);
  return row;
}
