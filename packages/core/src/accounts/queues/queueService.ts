import { defaultSchedules, queues } from '@balcao/contracts';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { askToRefetch, room, signal } from '../../infra/realtime/index.ts';
import { extensionPoint, now } from '../../infra/runtime/index.ts';
import { clearAlerts } from '../alerts/index.ts';
import { assertOwned, assertUnique, defineResource, narrowed } from '../crud/index.ts';
import { hoursChanged } from '../hours/index.ts';
import { assertManagesStore, reviewStoreLimits } from '../roles/index.ts';
import { keepFormerPlace } from '../stores/index.ts';
import { Queue } from './Queue.ts';

export const beforeQueueRemoved = extensionPoint<Queue>();

const TARGETS = ['replyTarget', 'nextReplyTarget', 'resolutionTarget'] as const;

export const queueService = defineResource({
  contract: queues,
  model: Queue,
  notFound: 'ERR_NO_QUEUE_FOUND',
  countsAs: 'queues',
  searchIn: ['name'],
  order: sql`order_queue, fold(name)`,
  include: [StoredFile],
  views: (queue) => [
    {
      rooms: [room.everyone],
      record: { ...narrowed(queues.record, queue), mediaName: queue.file?.name ?? null },
    },
  ],

  async save(actor, queue, changes) {
    await assertOwned(actor, changes);
    if (queue.isNewRecord)
      queue.set({ schedules: defaultSchedules, storeId: actor.storeLimit?.storeIds[0] ?? null });
    assertManagesStore(actor, queue.storeId);
    queue.set(changes);
    assertManagesStore(actor, queue.storeId);
    // As on a connection: a prompt spends the company's money, and an integration is told what customers write.
    if ((['promptId', 'integrationId'] as const).some((field) => queue[field] && queue.changed(field)))
      authorize(actor, 'connections.administer');
    if (!queue.isNewRecord && queue.changed('storeId')) assertSeesInto(actor, queue);
    if (TARGETS.some((field) => queue.changed(field))) queue.targetsSetAt = now();
    if (queue.changed('storeId')) await reviewStoreLimits(actor);
    await assertUnique(queue, 'name', 'ERR_DUPLICATED_NAME');
    await assertUnique(queue, 'color', 'ERR_QUEUE_COLOR_ALREADY_EXISTS');
    const isShownInTickets = (['name', 'color', 'replyTarget'] as const).some((field) =>
      queue.changed(field),
    );
    if (!queue.isNewRecord && isShownInTickets) askToRefetch(actor.companyId);
    if (!queue.isNewRecord && (queue.changed('schedules') || queue.changed('outOfHoursMessage')))
      await hoursChanged.emit(actor, {});
    await queue.save();
  },

  async remove(actor, queue) {
    const { companyId } = actor;
    assertManagesStore(actor, queue.storeId);
    assertSeesInto(actor, queue);
    await beforeQueueRemoved.run(queue);
    await keepFormerPlace('queues', queue);
    await clearAlerts(['billCopyFailing'], { companyId, subjectId: queue.id });
    await queue.destroy();
    signal('accessChanged', { companyId });
  },
});

/** Deleting a queue, or giving it to a store, changes who reads its tickets. */
function assertSeesInto(actor: UserActor, { id }: Queue): void {
  if (!actor.queueIds.includes(id)) authorize(actor, 'tickets.readAll');
}
