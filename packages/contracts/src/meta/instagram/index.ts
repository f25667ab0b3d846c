import type { ChannelContract } from '../../channels/connections/index.ts';
import { SOCIAL_ABILITIES, socialDraft, socialSettings } from '../social/index.ts';

const MB = 1_000_000;

/** A professional account's direct messages, by the API with Instagram Login. */
export const instagramContract = {
  name: 'instagram' as const,
  abilities: {
    ...SOCIAL_ABILITIES,
    maxTextLength: 1000,
    countsBytes: true,
    files: [
      { types: ['image/jpeg', 'image/png', 'image/gif'], maxBytes: 8 * MB },
      { types: ['video/mp4', 'video/quicktime', 'video/webm'], maxBytes: 25 * MB },
      { types: ['audio/aac', 'audio/mp4', 'audio/x-m4a', 'audio/wav'], maxBytes: 25 * MB },
      { types: ['application/pdf'], maxBytes: 25 * MB },
    ],
  },
  fields: {
    listed: {},
    shared: {},
    managed: { instagram: socialSettings },
    draft: { instagram: socialDraft },
  },
} satisfies ChannelContract;
