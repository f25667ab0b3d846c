import { BASIC_ABILITIES, type ChannelContract } from '../../channels/connections/index.ts';

export const emailContract = {
  name: 'email' as const,
  abilities: { ...BASIC_ABILITIES },
  fields: { listed: {}, shared: {}, managed: {}, draft: {} },
} satisfies ChannelContract;
