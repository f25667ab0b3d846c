import { BASIC_ABILITIES, type ChannelContract } from '../../channels/connections/index.ts';

export const siteChatContract = {
  name: 'siteChat' as const,
  abilities: { ...BASIC_ABILITIES },
  fields: { listed: {}, shared: {}, managed: {}, draft: {} },
} satisfies ChannelContract;
