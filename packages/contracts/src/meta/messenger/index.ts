import type { ChannelContract } from '../../channels/connections/index.ts';
import { SOCIAL_ABILITIES, socialDraft, socialSettings } from '../social/index.ts';

/** A Facebook page's messages. */
export const messengerContract = {
  name: 'messenger' as const,
  abilities: {
    ...SOCIAL_ABILITIES,
    maxTextLength: 2000,
    files: [
      // Not all of its apps play Ogg.
      { types: ['audio/ogg'], maxBytes: 0 },
      { types: ['*'], maxBytes: 25_000_000 },
    ],
  },
  fields: {
    listed: {},
    shared: {},
    managed: { messenger: socialSettings },
    draft: { messenger: socialDraft },
  },
} satisfies ChannelContract;
