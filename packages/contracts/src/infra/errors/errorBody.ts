import { z } from 'zod';

export const errorBody = z
  .object({
    error: z.string().describe('A stable code, such as `ERR_NO_TICKET_FOUND`.'),
    message: z.string().describe('The cause in words, in the language of `Accept-Language`.'),
    fields: z
      .record(z.string(), z.string())
      .optional()
      .describe('What is wrong with each field, by its path.'),
    // With ERR_OTHER_OPEN_TICKET: who holds the contact's ticket, and where.
    userId: z.int().nullable().optional(),
    user: z.object({ name: z.string() }).nullable().optional(),
    queue: z.object({ name: z.string() }).nullable().optional(),
    company: z.string().optional().describe('With `ERR_SINGLE_SIGN_ON_REQUIRED`: whose provider to use.'),
    ticketUuid: z.uuid().optional(),
    ids: z.array(z.int()).optional().describe('Of messages that were stored, one of which WhatsApp refused.'),
  })
  .meta({ id: 'Error' });
export type ErrorBody = z.output<typeof errorBody>;

/** An error as it is stored, to be worded in each reader's language. */
export const storedFailure = z.object({
  code: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
export type StoredFailure = z.output<typeof storedFailure>;
