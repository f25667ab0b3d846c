import type { Profile } from '@balcao/contracts';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { Role } from '../roles/index.ts';

@Table({ tableName: 'invitations' })
export class Invitation extends CompanyRecord<Invitation> {
  @Column(DataType.BIGINT) declare authorId: number;
  @Column(DataType.UUID) declare nonce: string;
  /** Null for a link that anybody may use. */
  @Column(DataType.TEXT) declare email: string | null;
  @Column(DataType.INTEGER) declare usesLeft: number;
  @Column(DataType.TEXT) declare profile: Profile;
  @Column(DataType.BIGINT) declare roleId: number | null;
  @Column(DataType.ARRAY(DataType.BIGINT)) declare queueIds: number[];
  @Column(DataType.ARRAY(DataType.BIGINT)) declare storeIds: number[];
  @Column(DataType.DATE) declare expiresAt: Date;

  @BelongsTo(() => Role, 'roleId') declare role: Role | null;
}

/** Derived, so that the link can be shown again and is still stored nowhere. */
export const invitationTokenOf = ({ id, nonce }: Invitation): string =>
  `${id}.${digest('invitation', nonce)}`;

export const pathOfInvitation = (invitation: Invitation): string =>
  `/invitation#${invitationTokenOf(invitation)}`;
