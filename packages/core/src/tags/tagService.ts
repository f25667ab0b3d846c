import { tags } from '@balcao/contracts';
import { authorize, type Actor } from '../access/index.ts';
import { sql } from '../database/index.ts';
import { askToRefetch, room } from '../live/index.ts';
import { assertUnique, defineResource } from '../resources/index.ts';
import { step } from '../runtime/index.ts';
import { Tag } from './Tag.ts';

const COLORS = ['#5ea0ee', '#4fbd7f', '#f0954a', '#cb79dc', '#8a88f0', '#3db9bd', '#ea7373', '#8bbd45'];

/** A handler may refuse, by throwing. */
export const beforeTagRemoved = step<Tag>();

export const tagService = defineResource({
  contract: tags,
  model: Tag,
  notFound: 'ERR_NO_TAG_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (tag) => [{ rooms: [room.everyone], record: tag }],

  async save(actor, tag, { color, kanban, ...fields }) {
    if (kanban !== undefined && kanban !== (tag.kanban ?? 0)) authorize(actor, 'tags:setKanban');
    if (tag.isNewRecord) tag.set({ userId: actor.userId, color: await nextColor(actor) });
    tag.set({ ...fields, ...(color && { color }), ...(kanban !== undefined && { kanban }) });
    await assertUnique(tag, 'name', 'ERR_DUPLICATED_NAME');
    if (tag.ticketsCount > 0 && tag.changed()) askToRefetch(actor.companyId);
    await tag.save();
  },

  async remove(actor, tag) {
    // Deleting a lane changes the board as much as taking its flag away.
    if (tag.kanban) authorize(actor, 'tags:setKanban');
    await beforeTagRemoved.run(tag);
    await tag.destroy();
    if (tag.ticketsCount > 0) askToRefetch(actor.companyId);
  },
});

export const listTags = ({ companyId }: Actor): Promise<Tag[]> =>
  Tag.unscoped().findAll({ where: { companyId }, order: ['name'] });

const nextColor = async ({ companyId }: Actor) =>
  COLORS[(await Tag.unscoped().count({ where: { companyId } })) % COLORS.length];
