import { connections, connectionSessionEvent } from '../channelCatalogue.ts';

export const channelsTopics = {
  whatsapp: connections.event,
  whatsappSession: connectionSessionEvent,
};
