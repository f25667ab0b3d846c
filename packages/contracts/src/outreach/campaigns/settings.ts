import { z } from 'zod';
import { clearableInteger, instant } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { variableKey } from '../../infra/variables/index.ts';

export const OPT_OUT_KEYWORDS = ['SAIR', 'PARAR', 'STOP'];
/** In place of what the customer wrote, for an opt-out that staff added. */
export const OPT_OUT_BY_HAND = 'manual';
export const contactVariables = ['nome', 'numero', 'email'];

const amount = (most: number) => clearableInteger(0, most).transform((value) => value ?? 0);
const timeOfDay = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d)?$/);

const variables = z
  .array(
    z.object({
      key: z
        .string()
        .trim()
        .max(50)
        .regex(/^[^{}|]+$/),
      value: z.string().max(2000),
    }),
  )
  .max(100)
  .superRefine((list, context) => {
    const taken = new Set(contactVariables);
    for (const [index, { key }] of list.entries()) {
      if (taken.has(variableKey(key)))
        context.addIssue({ code: 'custom', path: [index, 'key'], input: key, ...because('variableTaken') });
      taken.add(variableKey(key));
    }
  });

export const campaignSettings = z.object({
  messageInterval: amount(3600).describe('Seconds between two recipients.'),
  longerIntervalAfter: amount(10_000).describe('A count of recipients. 0 is never.'),
  greaterInterval: amount(3600).describe('The seconds of that longer pause.'),
  dailyCap: clearableInteger(1, 1_000_000).describe('Recipients a day for each number.'),
  weeklyCap: clearableInteger(1, 100).describe('Campaigns that one person gets in any 7 days.'),
  sendFrom: timeOfDay.describe('`HH:mm`, or empty for midnight.'),
  sendUntil: timeOfDay,
  variables,
});
export type CampaignSettings = z.output<typeof campaignSettings>;

export const defaultCampaignSettings: CampaignSettings = {
  messageInterval: 20,
  longerIntervalAfter: 20,
  greaterInterval: 60,
  dailyCap: null,
  weeklyCap: 3,
  sendFrom: '',
  sendUntil: '',
  variables: [],
};

export const optOut = z
  .object({ id: z.int(), name: z.string(), number: z.string(), keyword: z.string(), createdAt: instant })
  .meta({ id: 'OptOut' });
