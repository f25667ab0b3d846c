import { Message } from '../../inbox/messages/index.ts';
import type { NumberTestRun, StepProgress } from './NumberTestRun.ts';
import type { Evidence } from './stepRules.ts';

export const conversationOf = async ({ ticketId }: NumberTestRun): Promise<Message[]> =>
  ticketId === null ? [] : Message.findAll({ where: { ticketId }, order: ['id'] });

export function evidenceOf(
  { steps }: NumberTestRun,
  progress: StepProgress,
  conversation: Message[],
): Evidence {
  const received = conversation.filter(({ fromMe }) => !fromMe);
  const sentBy = (step?: StepProgress) => conversation.find(({ id }) => id === step?.messageId);
  return {
    received,
    fresh: received.filter(({ id }) => id > (progress.afterId ?? 0)),
    sent: sentBy(progress),
    reply: sentBy(steps.find(({ step, state }) => step === 'textOut' && state !== 'failed')),
  };
}
