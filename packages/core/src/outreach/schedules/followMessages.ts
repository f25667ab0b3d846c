import { Ack, type ErrorCode } from '@balcao/contracts';
import type { MessageChange } from '../../inbox/messages/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { MINUTE, now } from '../../infra/runtime/index.ts';
import { announce } from './findSchedules.ts';
import { Schedule } from './Schedule.ts';

export async function updateScheduleFromMessage({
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

/** A recurring job too, because the messages of a deleted ticket go without a word. */
export const failDiscardedSchedules = defineJob({
  kind: 'recurring',
  name: 'failDiscardedSchedules',
  every: MINUTE,
  async run() {
    const where = { status: 'AGENDADA', messageId: null } as const;
    for (const schedule of await Schedule.findAll({ where, ...forChange, skipLocked: true }))
      await announce(await schedule.update({ status: 'ERRO', failure: 'ERR_SCHEDULE_DISCARDED' }));
  },
});
