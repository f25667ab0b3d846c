import { addChannel } from '../channels/connections/index.ts';
import { historyOffered } from '../channels/transport/index.ts';
import { beforeContactRemoved } from '../contacts/records/index.ts';
import { anyMessageChange, inboundRouters, messageEvents } from '../inbox/messages/index.ts';
import { contactErasing } from '../inbox/privacy/index.ts';
import { beforeTicketDeleted } from '../inbox/tickets/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { baileysChannel, deleteSessionsOf } from './baileys/index.ts';
import { applyMetaRefusal, cloudApiChannel } from './cloudApi/index.ts';
import {
  importHistory,
  recordDeletedContact,
  recordDeletedTicket,
  scheduleHistoryImport,
} from './history/index.ts';
import {
  advanceTest,
  advanceTestOnMessage,
  advanceTests,
  claimForTest,
  NumberTestRun,
} from './numberTests/index.ts';

export const whatsapp: Module = {
  models: [NumberTestRun],
  jobs: [advanceTest, advanceTests, importHistory],
  subscribers: [
    on(anyMessageChange, advanceTestOnMessage),
    on(historyOffered, scheduleHistoryImport),
    on(messageEvents.status, applyMetaRefusal),
  ],
  extensions: [
    addChannel(baileysChannel),
    addChannel(cloudApiChannel),
    beforeContactRemoved.add(recordDeletedContact),
    beforeTicketDeleted.add(recordDeletedTicket),
    contactErasing.add(deleteSessionsOf),
    inboundRouters.add(claimForTest),
  ],
};
