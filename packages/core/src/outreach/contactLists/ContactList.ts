import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'contact_lists' })
export class ContactList extends CompanyRecord<ContactList> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.JSONB) declare columns: { key: string; label: string }[];
  // Stored by `recountList`, so that a page of long lists counts nothing.
  @Column(DataType.INTEGER) declare contactsCount: number;
  @Column(DataType.INTEGER) declare validCount: number;
  @Column(DataType.INTEGER) declare uncheckedCount: number;
}

@Table({ tableName: 'contact_list_items' })
export class ContactListItem extends CompanyRecord<ContactListItem> {
  @Column(DataType.BIGINT) declare contactListId: number;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare number: string;
  /** Its `canonicalNumber`, which a list holds once. */
  @Column(DataType.TEXT) declare numberKey: string | null;
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.JSONB) declare fields: Record<string, string>;
  /** Null while unchecked, and false with no number. */
  @Column(DataType.BOOLEAN) declare isWhatsappValid: boolean | null;
}
