import { helps, type LongListQuery } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { defineResource, longPage } from '../../accounts/crud/index.ts';
import { DatedRecord, query, sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';

@Table({ tableName: 'helps' })
export class Help extends DatedRecord<Help> {
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.TEXT) declare description: string;
  @Column(DataType.TEXT) declare video: string;
}

export const helpService = defineResource({
  contract: helps,
  model: Help,
  notFound: 'ERR_NO_HELP_FOUND',
  searchIn: ['title'],
  order: sql`fold(title)`,
  views: (help) => [{ rooms: [room.everyone], record: help }],
  save: async (_actor, help, changes) => void (await help.set(changes).save()),
  remove: (_actor, help) => help.destroy(),
});

export const listHelps = (page: LongListQuery) =>
  query<Help>(
    sql`SELECT id, title, description, video FROM helps ORDER BY fold(title), id ${longPage(page)}`,
  );
