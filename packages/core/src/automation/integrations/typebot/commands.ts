import { idOf } from '@balcao/contracts';
import { z } from 'zod';
import type { BotAnswer } from '../../engine/index.ts';

const command = z
  .object({ stopBot: z.boolean(), queueId: idOf('queue'), userId: idOf('user') })
  .partial()
  .refine(({ stopBot, queueId, userId }) => stopBot || queueId || userId);

/** A bubble of `#` and JSON is meant for us, so not even a faulty one reaches the customer. */
export function endingIn(text: string): BotAnswer['ending'] {
  if (!/^\s*#\s*\{/.test(text)) return undefined;
  try {
    const { queueId, userId } = command.parse(JSON.parse(text.trim().slice(1)));
    return { handOver: { queueId, userId } };
  } catch {
    return {
      failure: { code: 'ERR_TYPEBOT_COMMAND', values: { command: text.slice(0, 100) } },
    };
  }
}
