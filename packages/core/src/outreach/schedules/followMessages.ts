import { Ack, type ErrorCode } from '@balcao/contracts';
import { discardMessage, Message, type MessageChange } from '../../inbox/messages/index.ts';
import { forChange, lockRecords, sql } from '../../infra/database/index.ts';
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
  if (action === 'delete') return discardRestOf(message).then(() => failDiscardedSchedules.run());
  const schedule =
    isAckChanged && (await Schedule.findOne({ where: { messageId: message.id }, ...forChange }));
  if (!schedule || schedule.status === 'ENVIADA') return;

  if (message.ack === Ack.failed) schedule.set({ status: 'ERRO', failure: message.failure as ErrorCode });
  else if (message.ack === Ack.pending) schedule.set({ status: 'AGENDADA', failure: null });
  else schedule.set({ status: 'ENVIADA', failure: null, sentAt: now() });
  await announce(await schedule.save());
}

/** A schedule follows the first of its parts, and the others go or stay with that one. */
async function discardRestOf({ id, ticketId }: MessageChange['message']): Promise<void> {
  const rest = sql`ticket_id = ${ticketId} AND details @> ${JSON.stringify({ continues: id })} AND ack < ${Ack.sent}`;
  for (const part of await lockRecords(Message, rest)) await discardMessage(part);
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
