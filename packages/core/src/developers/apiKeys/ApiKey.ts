import type { RolePermission } from '@balcao/contracts';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { User } from '../../accounts/users/index.ts';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'api_keys' })
export class ApiKey extends CompanyRecord<ApiKey> {
  @Column(DataType.BIGINT) declare makerId: number;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.ARRAY(DataType.TEXT)) declare permissions: RolePermission[];
  @Column(DataType.TEXT) declare tokenDigest: string;
  @Column(DataType.TEXT) declare ending: string;
  @Column(DataType.TEXT) declare formerTokenDigest: string | null;
  @Column(DataType.DATE) declare formerTokenUntil: Date | null;
  @Column(DataType.INTEGER) declare callsPerMinute: number;
  @Column(DataType.BOOLEAN) declare isReadOnly: boolean;
  @Column(DataType.BOOLEAN) declare isHeld: boolean;
  @Column(DataType.DATE) declare expiresAt: Date | null;
  @Column(DataType.DATE) declare lastUsedAt: Date | null;

  @BelongsTo(() => User, 'makerId') declare maker: User;
}
