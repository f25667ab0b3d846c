import type { api } from '@balcao/contracts';
import {
  addSequenceFile,
  listTicketSequences,
  readSequenceLog,
  rehearseSequence,
  runSequenceAction,
  sequenceService,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { onlyFile, resourceHandlers } from '../resource.ts';

export const sequences: Handlers<typeof api.sequences> = {
  ...resourceHandlers(sequenceService),
  addFile: ({ files }) => addSequenceFile(onlyFile(files)),
  rehearse: ({ actor, body }) => rehearseSequence(actor, body),
  log: ({ actor, params, query }) => readSequenceLog(actor, params.id, query.pageNumber),
  listInTicket: ({ actor, params }) => listTicketSequences(actor, params.id),
  start: ({ actor, params, body }) => runSequenceAction(actor, 'sequence.start', params.id, body.ticketId),
  stop: ({ actor, params, body }) => runSequenceAction(actor, 'sequence.stop', params.id, body.ticketId),
};
