import { z } from 'zod';

const WEEK_SECONDS = 7 * 86_400;

const conversion = z
  .object({
    event_name: z.enum(['LeadSubmitted', 'QualifiedLead', 'Purchase']),
    event_id: z.string().optional(),
    event_time: z.int().refine((time) => time > Date.now() / 1000 - WEEK_SECONDS, 'more than 7 days ago'),
    action_source: z.literal('business_messaging'),
    messaging_channel: z.literal('whatsapp'),
    user_data: z.strictObject({ whatsapp_business_account_id: z.string(), ctwa_clid: z.string().min(1) }),
    custom_data: z.object({ currency: z.string().length(3), value: z.number() }).optional(),
  })
  .refine(
    ({ event_name: name, custom_data: money }) => name !== 'Purchase' || money,
    'a purchase needs a value',
  );

/** The Conversions API for business messaging. As at Meta, a repeat counts again. */
export const conversionsCall = z.object({ data: z.array(conversion).min(1).max(1000) });
