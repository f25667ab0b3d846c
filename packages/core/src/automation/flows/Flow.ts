import type { FlowGraph, FlowStart } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import type { Actor } from '../../infra/access/index.ts';
import { CompanyRecord, query, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { FlowVersion } from '../engine/index.ts';

/** Without its draft, which may be large. */
@Table({ tableName: 'flows' })
export class Flow extends CompanyRecord<Flow> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.BOOLEAN) declare isOn: boolean;
  @Column(DataType.INTEGER) declare revision: number;
  @Column(DataType.BOOLEAN) declare hasChanges: boolean;
  @Column(DataType.INTEGER) declare version: number | null;
  @Column(DataType.JSONB) declare starts: FlowStart[];
  @Column(DataType.ARRAY(DataType.TEXT)) declare uses: string[];
}

export async function readDraft({ companyId }: Actor, id: number) {
  const [draft] = await query<{ name: string; revision: number; graph: FlowGraph }>(
    sql`SELECT name, revision, draft AS graph FROM flows WHERE company_id = ${companyId} AND id = ${id}`,
  );
  if (!draft) throw new AppError('ERR_NO_FLOW_FOUND');
  return draft;
}

export const readFlowVersions = ({ companyId }: Actor, condition: Sql): Promise<FlowVersion[]> =>
  query(sql`
    SELECT flow_versions.id, coalesce(flow_id, 0) AS flow_id, coalesce(name, '') AS name, graph
    FROM flow_versions LEFT JOIN flows ON flows.id = flow_id WHERE flow_versions.company_id = ${companyId} AND ${condition}`);

export const IS_PUBLISHED = sql`flow_versions.version = flows.version`;

export async function readLiveVersion(actor: Actor, flowId: number): Promise<FlowVersion> {
  const [version] = await readFlowVersions(actor, sql`flow_id = ${flowId} AND is_on AND ${IS_PUBLISHED}`);
  if (!version) throw new AppError('ERR_FLOW_OFF');
  return version;
}
