import type { ExtraField } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import type { Address } from '../channels/index.ts';
import { CompanyRecord, sql, type Sql } from '../database/index.ts';

@Table({ tableName: 'contacts' })
export class Contact extends CompanyRecord<Contact> {
  @Column(DataType.UUID) declare uuid: string;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare number: string;
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.JSONB) declare extraInfo: ExtraField[];
  @Column(DataType.TEXT) declare profilePicUrl: string | null;
  @Column(DataType.BOOLEAN) declare isGroup: boolean;
  @Column(DataType.BOOLEAN) declare isBlocked: boolean;
  @Column(DataType.BIGINT) declare pictureId: number | null;
  /** Where to send, as WhatsApp last gave it. Null until WhatsApp has confirmed the number. */
  @Column(DataType.JSONB) declare address: Address | null;
  /** The connection on which it first appeared. */
  @Column(DataType.BIGINT) declare connectionId: number | null;
}

/** The row of `contacts` in a query, as the API shows it. */
export const contactJson: Sql = sql`json_build_object(
  'id', contacts.id, 'name', contacts.name, 'number', contacts.number, 'email', contacts.email,
  'profilePicUrl', contacts.profile_pic_url, 'isGroup', contacts.is_group, 'isBlocked', contacts.is_blocked)`;
