import { baileysContract, can, RECENT_HISTORY_DAYS } from '@balcao/contracts';
import type { ChannelDefinition } from '../../channels/connections/index.ts';
import { hasPairing } from '../../channels/transport/index.ts';
import { authorize } from '../../infra/access/index.ts';

export const baileysChannel: ChannelDefinition = {
  ...baileysContract,
  isChosenBy: ({ isOfficial }) => isOfficial === false,

  async configure(actor, connection, { historyDays }) {
    if (historyDays === undefined) return undefined;
    // A phone's chats may be private.
    if (historyDays !== connection.historyDays) authorize(actor, 'connections.administer');
    if (can(actor, 'connections.administer')) connection.chosenHistoryDays = historyDays;

    // A phone is asked for its older chats in the handshake, before it sees the code.
    const needsNewCode =
      historyDays > RECENT_HISTORY_DAYS &&
      connection.historyDays <= RECENT_HISTORY_DAYS &&
      connection.status !== 'DISCONNECTED' &&
      !(await hasPairing(connection.id));
    return needsNewCode ? 'session' : undefined;
  },
};
