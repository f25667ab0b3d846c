import type { DealItem, DealOrigin, DealStatus } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import type { Actor } from '../../infra/access/index.ts';
import { CompanyRecord, findOwned, forChange } from '../../infra/database/index.ts';
import { defineEvent } from '../../infra/events/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';

@Table({ tableName: 'deals' })
export class Deal extends CompanyRecord<Deal> {
  @Column(DataType.BIGINT) declare contactId: number | null;
  @Column(DataType.BIGINT) declare ownerId: number | null;
  /** Who is credited with the sale, where that is one of a store's sellers. Otherwise its owner is. */
  @Column(DataType.BIGINT) declare sellerId: number | null;
  @Column(DataType.BIGINT) declare storeId: number | null;
  @Column(DataType.BIGINT) declare pipelineId: number;
  @Column(DataType.BIGINT) declare stageId: number;
  @Column(DataType.ARRAY(DataType.BIGINT)) declare visitedStageIds: number[];
  @Column(DataType.DATE) declare stageSince: Date;
  @Column(DataType.DATE) declare offeredAt: Date | null;
  @Column(DataType.TEXT) declare externalId: string | null;
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.DECIMAL) declare value: string;
  @Column(DataType.JSONB) declare items: DealItem[];
  @Column(DataType.TEXT) declare nextStep: string;
  @Column(DataType.DATEONLY) declare nextStepOn: string | null;
  @Column(DataType.TEXT) declare status: DealStatus;
  @Column(DataType.TEXT) declare lostReason: string;
  @Column(DataType.DATE) declare decidedAt: Date | null;
  @Column(DataType.TEXT) declare origin: DealOrigin;
  @Column(DataType.TEXT) declare originId: string;
  @Column(DataType.TEXT) declare originName: string;
  @Column(DataType.TEXT) declare clickId: string | null;
}

const dealEvent = (kind: 'created' | 'moved' | 'won' | 'lost' | 'reopened') =>
  defineEvent(`deal.${kind}`, ({ deal: { id, contactId, stageId } }: { deal: Deal }) => ({
    dealId: id,
    contactId,
    stageId,
  }));

export const dealEvents = {
  created: dealEvent('created'),
  moved: dealEvent('moved'),
  won: dealEvent('won'),
  lost: dealEvent('lost'),
  reopened: dealEvent('reopened'),
};

export const publishDeal = (
  { id, companyId, contactId }: Deal,
  action: 'create' | 'update' | 'delete',
): void =>
  publish('deal', { companyId, rooms: [room.holders('deals.manage')] }, { action, dealId: id, contactId });

export const lockDeal = ({ companyId }: Actor, id: number): Promise<Deal> =>
  findOwned(Deal, { companyId, id }, 'ERR_NO_DEAL_FOUND', forChange);
