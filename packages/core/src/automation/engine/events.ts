import type { Menu, StoredFailure } from '@balcao/contracts';
import type { ResponderRef } from './rules.ts';

export interface Reply {
  text: string;
  fileId?: number;
  /** The text is then its heading. */
  menu?: Menu;
  /** Milliseconds to wait, shown as typing, before it is sent. */
  delay?: number;
}

export interface BotAnswer {
  replies: Reply[];
  /** Given back with the next question. Left out, it stays as it was. */
  session?: Record<string, unknown> | null;
  /** After the replies. A hand-over with no queue goes to the responder's own. */
  ending?: { handOver: { queueId?: number; userId?: number } } | { close: true } | { failure: StoredFailure };
}

export interface Heard {
  type: 'heard';
  messageId: number;
  text: string;
  isCall?: boolean;
}

export interface Moved {
  type: 'moved';
  how: 'accepted' | 'transferred' | 'other';
  /** Each is named only if it is new to the ticket. */
  agent?: string;
  queue?: string;
}

export type BotEvent =
  | Heard
  | Moved
  | { type: 'woke' }
  | { type: 'hoursChanged' }
  /** Nothing has happened for long, and agents are to see the ticket in this queue. */
  | { type: 'stalled'; queueId: number }
  | { type: 'answered'; turn: number; answer: BotAnswer }
  | { type: 'personSpoke' }
  | { type: 'directed'; responder: ResponderRef | null }
  | { type: 'closed'; by: 'person' | 'system'; wasAttended: boolean };

export type BotAction =
  /** The bot's own words. */
  | { type: 'say'; text: string; fileId?: number; menu?: Menu }
  /** A notice from the company, which an agent's ticket gets too. */
  | { type: 'notify'; text: string; menu?: Menu }
  | { type: 'showTyping' }
  | { type: 'route'; queueId: number | null; userId?: number }
  /** Moves the ticket if no agent sees it where it is. */
  | { type: 'moveToStaffedQueue' }
  | { type: 'ask'; responder: ResponderRef; turn: number; messageIds: number[] }
  | { type: 'explain'; failure: StoredFailure }
  | { type: 'rate'; score: number }
  | { type: 'close' };
