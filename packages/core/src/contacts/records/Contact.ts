import type { ContactOrigin, ExtraField } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Address } from '../../channels/transport/index.ts';
import { CompanyRecord, sql, type Sql } from '../../infra/database/index.ts';
import { readFields, valuesAsVariables, type StoredValues } from '../fields/index.ts';
import { primaryAddressOf } from '../identities/index.ts';

@Table({ tableName: 'contacts' })
export class Contact extends CompanyRecord<Contact> {
  @Column(DataType.UUID) declare uuid: string;
  @Column(DataType.TEXT) declare name: string;
  /** From the phone's address book. It may be the owner's private note, so no customer is called by it. */
  @Column(DataType.TEXT) declare savedName: string | null;
  @Column(DataType.TEXT) declare number: string;
  /** After a merge by hand: all of its numbers, for search. */
  @Column(DataType.TEXT) declare mergedNumbers: string;
  @Column(DataType.TEXT) declare externalId: string | null;
  /** Those of the contacts that were merged into it, which still find it. */
  @Column(DataType.ARRAY(DataType.TEXT)) declare mergedExternalIds: string[];
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.JSONB) declare fields: StoredValues;
  /** What the company has no field for. */
  @Column(DataType.JSONB) declare extraInfo: ExtraField[];
  @Column(DataType.ARRAY(DataType.BIGINT)) declare tagIds: number[];
  @Column(DataType.BIGINT) declare ownerId: number | null;
  @Column(DataType.BIGINT) declare storeId: number | null;
  @Column(DataType.JSONB) declare origin: ContactOrigin | null;
  /** Null once it is withdrawn. `consents` has the history. */
  @Column(DataType.DATE) declare consentedAt: Date | null;
  @Column(DataType.BOOLEAN) declare isBotDisabled: boolean;
  @Column(DataType.TEXT) declare profilePicUrl: string | null;
  @Column(DataType.BOOLEAN) declare isGroup: boolean;
  @Column(DataType.BOOLEAN) declare isBlocked: boolean;
  @Column(DataType.BIGINT) declare pictureId: number | null;
  /** The connection on which it first appeared. */
  @Column(DataType.BIGINT) declare connectionId: number | null;
  /** By connection: after how many seconds the chat's messages disappear, and since when. */
  @Column(DataType.JSONB) declare timers: Record<number, { seconds: number; at: number }>;
}

export const hasOwnName = ({ name, number, savedName }: Contact): boolean =>
  !['', number, savedName].includes(name);

/** Until WhatsApp has confirmed a number, it is tried as typed. */
export const contactAddressOf = async ({ id, number }: Contact): Promise<Address> =>
  (await primaryAddressOf(id)) ?? { number };

/** What texts for a person may know. */
export interface Customer {
  name: string;
  number?: string;
  email?: string;
  /** Every field's key, with its value as text, which may be empty. */
  fields?: Record<string, string>;
}

export async function asCustomer(contact: Contact): Promise<Required<Customer>> {
  const { name, number, email } = contact;
  const fields = valuesAsVariables(
    await readFields(contact),
    contact.fields,
    (await readSettings(contact)).botLanguage,
  );
  return { name: hasOwnName(contact) ? name : number, number, email, fields };
}

/** The row of `contacts` in a query, as the API shows it. */
export const contactJson: Sql = sql`json_build_object(
  'id', contacts.id, 'name', contacts.name, 'number', contacts.number, 'email', contacts.email,
  'profilePicUrl', contacts.profile_pic_url, 'isGroup', contacts.is_group, 'isBlocked', contacts.is_blocked)`;
