import { QUEUE_OPTION_LIMITS, queueOptions } from '@balcao/contracts';
import { assertOwned, defineResource, narrowed } from '../../accounts/crud/index.ts';
import { queueService } from '../../accounts/queues/index.ts';
import { assertManagesStore } from '../../accounts/roles/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { optionsOf, QueueOption } from './QueueOption.ts';

const TOP = -1;

const shown = (option: QueueOption) => ({
  ...narrowed(queueOptions.record, option),
  mediaName: option.file?.name ?? null,
});

export const queueOptionService = defineResource({
  contract: queueOptions,
  model: QueueOption,
  notFound: 'ERR_NO_QUEUE_OPTION_FOUND',
  searchIn: ['title'],
  order: sql`option::integer`,
  include: [StoredFile],
  views: (option) => [{ rooms: [room.holders('queues.manage')], record: shown(option) }],

  async save(actor, row, changes) {
    const { isNewRecord: isNew, option: formerNumber, parentId: formerParentId } = row;
    row.set({ ...(isNew && { parentId: null }), ...changes });
    assertManagesStore(actor, (await queueService.find(actor, row.queueId)).storeId);
    await assertOwned(actor, changes);
    if (row.parentId) await queueOptionService.find(actor, row.parentId);
    const others = (await optionsOf([row.queueId])).filter(({ id }) => id !== row.id);
    if (!isNew && row.changed('queueId')) throw new AppError('ERR_OPTION_MISPLACED', { field: 'queueId' });
    assertFits(row, others);

    const siblings = others.filter(({ parentId }) => parentId === row.parentId);
    const holderOf = (number: string) => siblings.find(({ option }) => option === number);
    for (let number = 1; !row.option; number++) if (!holderOf(String(number))) row.option = String(number);
    const rival = holderOf(row.option);
    if (rival && (isNew || row.changed('parentId')))
      throw new AppError('ERR_OPTION_NUMBER_TAKEN', { field: 'option' });
    await row.save();
    // Taking a neighbour's number swaps the two, which is how options are put in order.
    if (rival) await queueOptionService.announce(actor, (await rival.update({ option: formerNumber })).id);
    if (!isNew && row.parentId !== formerParentId)
      await closeGap(actor, { queueId: row.queueId, parentId: formerParentId, option: formerNumber });
  },

  async remove(actor, row) {
    assertManagesStore(actor, (await queueService.find(actor, row.queueId)).storeId);
    await row.destroy();
    await closeGap(actor, row);
  },
});

/** Moves up the options that followed one that has left a menu. One that was numbered apart, such as 9, stays. */
async function closeGap(
  actor: Actor,
  left: Pick<QueueOption, 'queueId' | 'parentId' | 'option'>,
): Promise<void> {
  let free = Number(left.option);
  for (const row of await optionsOf([left.queueId])) {
    if (row.parentId !== left.parentId || Number(row.option) !== free + 1) continue;
    await row.update({ option: String(free++) });
    await queueOptionService.announce(actor, row.id);
  }
}

export async function listQueueOptions(
  actor: Actor,
  { queueId, parentId }: { queueId: number; parentId?: number },
) {
  const all = await optionsOf([(await queueService.find(actor, queueId)).id], [StoredFile]);
  return all.filter((option) => parentId === undefined || (option.parentId ?? TOP) === parentId).map(shown);
}

function assertFits(row: QueueOption, others: QueueOption[]): void {
  let depth = 1;
  for (let { parentId } = row; parentId !== null; depth++) {
    // A way up that passes through the option itself, or leaves the queue, ends here.
    const parent = others.find(({ id }) => id === parentId);
    if (!parent) throw new AppError('ERR_OPTION_MISPLACED', { field: 'parentId' });
    ({ parentId } = parent);
  }
  if (others.length >= QUEUE_OPTION_LIMITS.count || depth > QUEUE_OPTION_LIMITS.depth)
    throw new AppError('ERR_TOO_MANY_OPTIONS', { values: QUEUE_OPTION_LIMITS });
}
