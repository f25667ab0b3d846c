import { z } from 'zod';

/** Of files. Encoding adds a third, and most servers stop at 25 MB. */
export const MOST_BYTES_IN_A_MAIL = 18 * 2 ** 20;

export const mailDetails = {
  cc: z.array(z.string()).describe('Who else got it.'),
  areCopiesSent: z.boolean().describe('It came back from the customer, who alone gets it again.'),
  sentWith: z.int().describe('The message in whose mail this file leaves.'),
  isAutoReply: z.boolean().describe('A notice of absence or the like. It leaves its ticket as it was.'),
  mail: z
    .object({
      from: z.string(),
      replyTo: z.string().optional().describe('Where it asks for replies, if elsewhere.'),
      sender: z
        .enum(['verified', 'unchecked', 'failed'])
        .describe("What the mailbox's provider says of the address that replies go to."),
      quoted: z.string().optional().describe('The start of the history and signature under its words.'),
      isAutomatic: z.boolean().optional(),
      isLate: z.boolean().optional().describe('It may have been answered elsewhere.'),
      isReturnedCopy: z
        .boolean()
        .optional()
        .describe('It lists those in copy whom a mail of ours did not reach.'),
      hasOriginal: z.boolean().optional(),
      smallPictures: z.int().optional().describe('How many show only in the original.'),
      omittedFiles: z.int().optional().describe('How many are only in the mailbox.'),
      setAside: z.enum(['tooLarge', 'unreadable']).optional().describe('Why it is only in the mailbox.'),
    })
    .describe('Of an e-mail that came in. Its attachments are the messages after it.'),
};
