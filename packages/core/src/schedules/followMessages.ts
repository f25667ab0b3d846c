import { Ack, type ErrorCode } from '@balcao/contracts';
import { forChange } from '../database/index.ts';
import type { Routine } from '../jobs/index.ts';
import type { MessageChange } from '../messages/index.ts';
import { MINUTE, now } from '../runtime/index.ts';
import { announce } from './findSchedules.ts';
import { Schedule } from './Schedule.ts';

export async function followScheduledMessage({
  action,
  message,
  isAckChanged,
}: MessageChange): Promise<void> {
  if (message.origin !== 'schedule') return;
  if (action === 'delete') return failDiscardedSchedules.run();
  const schedule =
    isAckChanged && (await Schedule.findOne({ where: { messageId: message.id }, ...forChange }));
  if (!schedule || schedule.status === 'ENVIADA') return;

  if (message.ack === Ack.failed) schedule.set({ status: 'ERRO', failure: message.failure as ErrorCode });
  else if (message.ack === Ack.pending) schedule.set({ status: 'AGENDADA', failure: null });
  else schedule.set({ status: 'ENVIADA', failure: null, sentAt: now() });
  await announce(await schedule.save());
}

/** A routine too, because the messages of a deleted ticket go without a word. */
export const failDiscardedSchedules: Routine = {
  name: 'failDiscardedSchedules',
  every: MINUTE,
  async run() {
    const where = { status: 'AGENDADA', messageId: null } as const;
    for (const schedule of await Schedule.findAll({ where, ...forChange, skipLocked: true }))
      await announce(await schedule.update({ status: 'ERRO', failure: 'ERR_SCHEDULE_DISCARDED' }));
  },
};
