import type { FilterFields } from '../../infra/filters/index.ts';
import { ticketStatuses } from './ticket.ts';

/** What tickets can be filtered by. */
export const ticketFields = {
  user: { type: 'reference', kind: 'user' },
  queue: { type: 'reference', kind: 'queue' },
  store: { type: 'reference', kind: 'store' },
  connection: { type: 'reference', kind: 'whatsapp' },
  tag: { type: 'reference', kind: 'tag' },
  status: { type: 'choice', choices: ticketStatuses },
  unread: { type: 'flag' },
  waitingMinutes: { type: 'number' },
  target: { type: 'choice', choices: ['near', 'missed'] },
  failed: { type: 'flag' },
  bot: { type: 'flag' },
  contactName: { type: 'text' },
  createdAt: { type: 'date' },
  updatedAt: { type: 'date' },
} as const satisfies FilterFields;
