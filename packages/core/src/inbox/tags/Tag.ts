import { literal } from 'sequelize';
import { Column, DataType, DefaultScope, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@DefaultScope(() => ({
  attributes: {
    include: [[literal('(SELECT count(*) FROM ticket_tags WHERE tag_id = "Tag".id)'), 'ticketsCount']],
  },
}))
@Table({ tableName: 'tags' })
export class Tag extends CompanyRecord<Tag> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare color: string;
  @Column(DataType.SMALLINT) declare kanban: 0 | 1;
  @Column(DataType.BIGINT) declare userId: number | null;
  @Column(DataType.VIRTUAL) declare ticketsCount: number;
}
