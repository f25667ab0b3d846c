import { savedViews, type Filter, type TicketQuery } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { assertRoomIn, assertUnique, defineResource } from '../../accounts/crud/index.ts';
import { authorize } from '../../infra/access/index.ts';
import { CompanyRecord, sql } from '../../infra/database/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';

/** Of a user's own, and again of the shared ones. */
const MOST_VIEWS = 50;

@Table({ tableName: 'ticket_views' })
export class SavedView extends CompanyRecord<SavedView> {
  /** Null for one that is shared. */
  @Column(DataType.BIGINT) declare userId: number | null;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.JSONB) declare filter: Filter;
  @Column(DataType.TEXT) declare sort: TicketQuery['sort'];
}

export const savedViewService = defineResource({
  contract: savedViews,
  model: SavedView,
  notFound: 'ERR_NO_VIEW_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  listedFor: ({ userId }) => sql`(user_id IS NULL OR user_id = ${userId})`,
  views: ({ id, name, filter, sort, userId }) => [
    {
      rooms: [userId === null ? room.holders('tickets.read') : room.user(userId)],
      record: { id, name, filter, sort, isShared: userId === null },
    },
  ],

  async save(actor, view, { isShared = view.userId === null, ...changes }) {
    const { companyId } = actor;
    const wasShared = view.userId === null;
    if (wasShared || isShared) authorize(actor, 'views.share');
    view.set({ ...changes, userId: isShared ? null : actor.userId });
    const beside = sql`company_id = ${companyId} AND user_id IS NOT DISTINCT FROM ${view.userId}`;
    if (view.changed('userId')) await assertRoomIn('ticket_views', beside, MOST_VIEWS);
    await assertUnique(view, 'name', 'ERR_DUPLICATED_NAME', beside);
    await view.save();
    const others = { companyId, rooms: [room.holders('tickets.read')], except: [room.user(actor.userId)] };
    if (wasShared && !isShared) publish('savedView', others, { action: 'delete', savedViewId: view.id });
  },

  async remove(actor, view) {
    if (view.userId === null) authorize(actor, 'views.share');
    await view.destroy();
  },
});
