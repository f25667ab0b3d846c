import { tags, type TagLabel } from '@balcao/contracts';
import { assertRoomIn, assertUnique, defineResource } from '../../accounts/crud/index.ts';
import { authorize, type Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { askToRefetch, room } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { Tag } from './Tag.ts';

const MOST_TAGS = 10_000;
const MOST_LANES = 50;
const COLORS = ['#5ea0ee', '#4fbd7f', '#f0954a', '#cb79dc', '#8a88f0', '#3db9bd', '#ea7373', '#8bbd45'];

export const beforeTagRemoved = extensionPoint<Tag>();

export const tagService = defineResource({
  contract: tags,
  model: Tag,
  notFound: 'ERR_NO_TAG_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (tag) => [{ rooms: [room.everyone], record: tag }],

  async save(actor, tag, { color, kanban, ...fields }) {
    if (kanban !== undefined && kanban !== (tag.kanban ?? 0)) authorize(actor, 'tags.setKanban');
    const own = sql`company_id = ${actor.companyId}`;
    if (tag.isNewRecord) await assertRoomIn('tags', own, MOST_TAGS);
    if (kanban && !tag.kanban) await assertRoomIn('tags', sql`${own} AND kanban = 1`, MOST_LANES);
    if (tag.isNewRecord) tag.set({ userId: actor.userId, color: await nextColor(actor) });
    tag.set({ ...fields, ...(color && { color }), ...(kanban !== undefined && { kanban }) });
    await assertUnique(tag, 'name', 'ERR_DUPLICATED_NAME');
    if (tag.ticketsCount > 0 && tag.changed()) askToRefetch(actor.companyId);
    if (!tag.isNewRecord && tag.changed('kanban') && tag.kanban) await leaveOtherLanesAlone(tag);
    await tag.save();
  },

  async remove(actor, tag) {
    // Deleting a lane changes the board as much as taking its flag away.
    if (tag.kanban) authorize(actor, 'tags.setKanban');
    await beforeTagRemoved.run(tag);
    await tag.destroy();
    if (tag.ticketsCount > 0) askToRefetch(actor.companyId);
  },
});

/** A card is in one lane, so one that has its lane keeps it and loses this tag. */
async function leaveOtherLanesAlone({ companyId, id }: Tag): Promise<void> {
  await query(sql`
    DELETE FROM ticket_tags WHERE tag_id = ${id} AND ticket_id IN (
      SELECT ticket_id FROM ticket_tags JOIN tags ON tags.id = tag_id WHERE tags.company_id = ${companyId} AND kanban = 1)`);
}

export const listTags = ({ companyId }: Actor): Promise<TagLabel[]> =>
  query(sql`SELECT id, name, color, kanban FROM tags WHERE company_id = ${companyId} ORDER BY name`);

const nextColor = async ({ companyId }: Actor) =>
  COLORS[(await Tag.unscoped().count({ where: { companyId } })) % COLORS.length];
