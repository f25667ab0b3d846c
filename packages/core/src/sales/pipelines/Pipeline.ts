import { Column, DataType, HasMany, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'stages' })
export class PipelineStage extends CompanyRecord<PipelineStage> {
  @Column(DataType.BIGINT) declare pipelineId: number;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.INTEGER) declare place: number;
  @Column(DataType.BOOLEAN) declare isRemoved: boolean;
}

@Table({ tableName: 'pipelines' })
export class Pipeline extends CompanyRecord<Pipeline> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.BOOLEAN) declare isRemoved: boolean;

  @HasMany(() => PipelineStage, 'pipelineId') declare stages: PipelineStage[];
}

export const stagesOf = ({ stages }: Pipeline): PipelineStage[] =>
  stages.filter(({ isRemoved }) => !isRemoved).toSorted((one, other) => one.place - other.place);
