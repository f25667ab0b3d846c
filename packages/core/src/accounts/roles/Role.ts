import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'roles' })
export class Role extends CompanyRecord<Role> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.ARRAY(DataType.TEXT)) declare permissions: string[];
}
