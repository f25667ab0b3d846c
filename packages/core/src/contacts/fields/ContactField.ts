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
