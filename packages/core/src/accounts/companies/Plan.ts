import { planFlags, type PlanFlag } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { DatedRecord, sql, type Sql } from '../../infra/database/index.ts';

@Table({ tableName: 'plans' })
export class Plan extends DatedRecord<Plan> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.INTEGER) declare users: number;
  @Column(DataType.INTEGER) declare connections: number;
  @Column(DataType.INTEGER) declare queues: number;
  @Column(DataType.DOUBLE) declare storageGigabytes: number;
  @Column(DataType.DECIMAL) declare value: string;
  @Column(DataType.BOOLEAN) declare isPublic: boolean;
  @Column(DataType.BOOLEAN) declare useCampaigns: boolean;
  @Column(DataType.BOOLEAN) declare useExternalApi: boolean;
  @Column(DataType.BOOLEAN) declare useIntegrations: boolean;
  @Column(DataType.BOOLEAN) declare useInternalChat: boolean;
  @Column(DataType.BOOLEAN) declare useKanban: boolean;
  @Column(DataType.BOOLEAN) declare useOpenAi: boolean;
  @Column(DataType.BOOLEAN) declare useSchedules: boolean;
}

export const PLAN_FLAGS: Sql = sql`use_campaigns, use_external_api, use_integrations, use_internal_chat, use_kanban,
  use_open_ai, use_schedules`;

/** The flags out of a row that selected `PLAN_FLAGS`. */
export const flagsOf = (row: Record<PlanFlag, boolean>) =>
  Object.fromEntries(planFlags.map((flag) => [flag, row[flag]])) as Record<PlanFlag, boolean>;
