import type { CampaignStatus, CampaignTexts, PauseReason, TemplateChoice } from '@balcao/contracts';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { Connection } from '../../channels/connections/index.ts';
import { Tag } from '../../inbox/tags/index.ts';
import { CompanyRecord } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { ContactList } from '../contactLists/index.ts';

@Table({ tableName: 'campaigns' })
export class Campaign extends CompanyRecord<Campaign> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare status: CampaignStatus;
  @Column(DataType.TEXT) declare pauseReason: PauseReason | null;
  @Column(DataType.BOOLEAN) declare isHeld: boolean;
  @Column(DataType.JSONB) declare texts: CampaignTexts;
  @Column(DataType.JSONB) declare template: TemplateChoice | null;
  @Column(DataType.BOOLEAN) declare confirmation: boolean;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  @Column(DataType.BIGINT) declare contactListId: number | null;
  @Column(DataType.BIGINT) declare tagId: number | null;
  @Column(DataType.ARRAY(DataType.BIGINT)) declare segmentIds: number[];
  @Column(DataType.ARRAY(DataType.BIGINT)) declare excludedSegmentIds: number[];
  @Column(DataType.BIGINT) declare fileListId: number | null;
  @Column(DataType.BIGINT) declare fileId: number | null;
  @Column(DataType.DATE) declare scheduledAt: Date | null;
  @Column(DataType.DATE) declare startedAt: Date | null;
  @Column(DataType.DATE) declare resumedAt: Date | null;
  @Column(DataType.DATE) declare completedAt: Date | null;

  @BelongsTo(() => Connection, 'connectionId') declare connection: Connection | null;
  @BelongsTo(() => ContactList, 'contactListId') declare contactList: ContactList | null;
  @BelongsTo(() => Tag, 'tagId') declare tag: Tag | null;
  @BelongsTo(() => StoredFile, 'fileId') declare file: StoredFile | null;
}
