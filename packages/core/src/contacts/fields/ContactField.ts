import type { ContactField as Field, FieldType } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import type { Actor } from '../../infra/access/index.ts';
import { CompanyRecord, prepared, query, sql } from '../../infra/database/index.ts';

@Table({ tableName: 'contact_fields' })
export class ContactField extends CompanyRecord<ContactField> {
  @Column(DataType.TEXT) declare key: string;
  @Column(DataType.TEXT) declare label: string;
  @Column(DataType.TEXT) declare type: FieldType;
  @Column(DataType.JSONB) declare choices: string[];
  @Column(DataType.BIGINT) declare importId: number | null;
}

/** In the order in which they were made. */
export const readFields = ({ companyId }: Actor): Promise<Field[]> =>
  query(
    prepared(
      sql`SELECT id, key, label, type, choices FROM contact_fields WHERE company_id = ${companyId} ORDER BY id`,
    ),
  );

export const readFieldKeys = async (actor: Actor): Promise<string[]> =>
  (await readFields(actor)).map(({ key }) => key);

/** A field's id is its company's, and then its place among all the fields that the company ever made. */
const PLACES = 100_000;

export const placeOf = ({ id }: { id: number }): number => id % PLACES;

export async function nextFieldId({ companyId }: Actor): Promise<number> {
  const [made] = await query<{ place: number }>(sql`
    UPDATE companies SET fields_made = fields_made + 1 WHERE id = ${companyId} AND fields_made + 1 < ${PLACES} RETURNING fields_made AS place`);
  if (!made) throw new Error('The company has made every field that it can');
  return companyId * PLACES + made.place;
}
