import { closingReasons } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { assertUnique, defineResource } from '../../accounts/crud/index.ts';
import { CompanyRecord, sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';

@Table({ tableName: 'closing_reasons' })
export class ClosingReason extends CompanyRecord<ClosingReason> {
  @Column(DataType.TEXT) declare name: string;
}

export const closingReasonService = defineResource({
  contract: closingReasons,
  model: ClosingReason,
  notFound: 'ERR_NO_CLOSING_REASON_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (reason) => [{ rooms: [room.everyone], record: reason }],
  async save(_actor, reason, changes) {
    await assertUnique(reason.set(changes), 'name', 'ERR_DUPLICATED_NAME');
    await reason.save();
  },
  remove: (_actor, reason) => reason.destroy(),
});
