import { z } from 'zod';
import { BASIC_ABILITIES, secretField, type ChannelContract } from '../../channels/connections/index.ts';

const takesOver = z
  .boolean()
  .describe("Remove another system's webhook from the bot, which then stops hearing it.");

export const telegramContract = {
  name: 'telegram' as const,
  abilities: {
    ...BASIC_ABILITIES,
    editAndDelete: true,
    buttons: true,
    maxTextLength: 4096,
    maxCaptionLength: 1024,
    files: [{ types: ['*'], maxBytes: 50 * 2 ** 20 }],
  },
  fields: {
    listed: {},
    shared: {},
    managed: { telegram: z.object({ hasToken: z.boolean(), takesOver }).optional() },
    draft: { telegram: z.object({ token: secretField, takesOver: takesOver.optional() }).optional() },
  },
} satisfies ChannelContract;
