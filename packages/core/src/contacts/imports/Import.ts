import type { ImportChoices, ImportProgress } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import type { Fault } from '../../infra/spreadsheets/index.ts';

@Table({ tableName: 'imports' })
export class Import extends CompanyRecord<Import> {
  @Column(DataType.BIGINT) declare userId: number | null;
  @Column(DataType.BIGINT) declare fileId: number | null;
  @Column(DataType.TEXT) declare fileName: string | null;
  @Column(DataType.BIGINT) declare contactListId: number | null;
  @Column(DataType.TEXT) declare status: ImportProgress['status'];
  @Column(DataType.JSONB) declare failure: Fault | null;
  @Column(DataType.INTEGER) declare total: number | null;
  /** Where a run that was cut off goes on from. */
  @Column(DataType.INTEGER) declare handled: number;
  @Column(DataType.INTEGER) declare added: number;
  @Column(DataType.INTEGER) declare updated: number;
  @Column(DataType.INTEGER) declare unchanged: number;
  @Column(DataType.INTEGER) declare refused: number;
  @Column(DataType.JSONB) declare choices: ImportChoices;
  @Column(DataType.JSONB) declare sheets: { name: string; titles: string[]; isSkipped: boolean }[];
  /** False for one from before changes were kept. */
  @Column(DataType.BOOLEAN) declare canUndo: boolean;
  @Column(DataType.TEXT) declare undo: ImportProgress['undo'];
  @Column(DataType.INTEGER) declare kept: number;
}
