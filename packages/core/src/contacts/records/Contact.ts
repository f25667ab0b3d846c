import type { ExtraField } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import type { Address } from '../../channels/transport/index.ts';
import { CompanyRecord, sql, type Sql } from '../../infra/database/index.ts';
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
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.JSONB) declare extraInfo: ExtraField[];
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

/** What texts for this person, and the bots that write them, may know. */
export function asCustomer(contact: Contact): Pick<Contact, 'name' | 'number' | 'email'> {
  const { name, number, email } = contact;
  return { name: hasOwnName(contact) ? name : number, number, email };
}

/** The row of `contacts` in a query, as the API shows it. */
export const contactJson: Sql = sql`json_build_object(
  'id', contacts.id, 'name', contacts.name, 'number', contacts.number, 'email', contacts.email,
  'profilePicUrl', contacts.profile_pic_url, 'isGroup', contacts.is_group, 'isBlocked', contacts.is_blocked)`;
