import { z } from 'zod';
import { BASIC_ABILITIES, type ChannelContract } from '../../channels/connections/index.ts';

const historyImport = z.object({
  isRunning: z.boolean(),
  progress: z.int().nullable().describe('How much the phone has sent, from 0 to 100, where it says.'),
  chats: z.int(),
  messages: z.int(),
  failedFiles: z.int().describe('The parts that could not be read, after several tries.'),
});
export type HistoryImport = z.output<typeof historyImport>;

/** A phone sends about this much unless it is asked for all that it has. */
export const RECENT_HISTORY_DAYS = 90;

const historyDays = z
  .int()
  .min(0)
  .max(3650)
  .describe(
    "How far back the phone's chats are imported at a pairing, or 0 for none. Until an admin chooses, it is 90 for a pairing that an admin starts and 0 for any other.",
  );

/** WhatsApp Web's protocol, as one more linked device of the company's phone. */
export const baileysContract = {
  name: 'baileys' as const,
  abilities: {
    ...BASIC_ABILITIES,
    numbers: true,
    writesFirst: true,
    pairing: true,
    directory: true,
    ownIds: true,
    editAndDelete: true,
    reactions: true,
  },
  fields: {
    listed: {},
    shared: { history: historyImport.nullable().describe('Of the latest pairing.') },
    managed: { historyDays },
    draft: { historyDays: historyDays.optional() },
  },
} satisfies ChannelContract;
