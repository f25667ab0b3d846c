import type {
  FieldValue,
  Menu,
  MessageDetails,
  ReplySource,
  StoredAction,
  StoredFailure,
} from '@balcao/contracts';
import type { Found, LookUp, Said } from './flowRun.ts';
import type { ResponderRef } from './rules.ts';

export interface Reply {
  text: string;
  fileId?: number;
  /** The text is then its heading. */
  menu?: Menu;
  /** Milliseconds to wait, shown as typing, before it is sent. */
  delay?: number;
  /** For agents alone. */
  sources?: ReplySource[];
}

/** One of the catalogue's, with the words in which agents are told of it. */
export type PlannedAction = StoredAction & { label: string };

export interface BotAnswer {
  replies: Reply[];
  /** Done before the replies, and only if the answer is still wanted. */
  actions?: PlannedAction[];
  /** For the people who take over. */
  note?: string;
  /** What the customer asked, if nothing that the responder knows could tell. */
  unanswered?: string;
  /** Given back with the next question. Left out, it stays as it was. */
  session?: Record<string, unknown> | null;
  /** After the replies. A hand-over with no queue goes to the responder's own. */
  ending?: { handOver: { queueId?: number; userId?: number } } | { close: true } | { failure: StoredFailure };
}

export interface Heard
  extends Said, Pick<MessageDetails, 'ad' | 'trackedLink' | 'campaign' | 'optsOut' | 'afterComment'> {
  type: 'heard';
  messageId: number;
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
  /** By a rule or an agent. `wasClosed` says that the ticket was reopened for it. */
  | { type: 'flowStarted'; flowId: number; wasClosed: boolean }
  | { type: 'found'; found: Found }
  /** Since their flow began, the customer has asked for no more messages. */
  | { type: 'optedOut'; hasWritten: boolean }
  /** A flow's action that took some time has ended. */
  | { type: 'acted'; failure?: StoredFailure }
  /** A follow-up that the customer was promised could not be made. */
  | { type: 'followUpFailed'; failure: StoredFailure }
  /** A rule has given the waiting ticket another queue. */
  | { type: 'routed' }
  | { type: 'directed'; responder: ResponderRef | null }
  | { type: 'closed'; by: 'person' | 'system'; wasAttended: boolean };

/** Of an AI's last answer, or the code of a failure. `finished` is an answer after which the flow simply ended. */
export type AiOutcome = 'answered' | 'finished' | 'unanswered' | `ERR_${string}`;

export type AiNews =
  { type: 'aiAnswered'; promptId: number; unanswered?: string } | { type: 'aiHandedOver'; after: AiOutcome };

export type BotAction =
  /** The bot's own words. */
  | ({ type: 'say'; variables?: Record<string, string> } & Omit<Reply, 'delay'>)
  /** A notice from the company, which an agent's ticket gets too. */
  | { type: 'notify'; text: string; menu?: Menu }
  | { type: 'showTyping' }
  | { type: 'route'; queueId: number | null; userId?: number }
  /** Moves the ticket if no agent sees it where it is. */
  | { type: 'moveToStaffedQueue' }
  | { type: 'ask'; responder: ResponderRef; turn: number; messageIds: number[] }
  | { type: 'explain'; failure: StoredFailure; flowId?: number }
  | { type: 'lookUp'; about: LookUp }
  /** The customer has reached a step of a flow or, with `exit`, gone on from it. */
  | { type: 'step'; flowId: number; stepId: string; exit?: string }
  | { type: 'save'; key: string; value: FieldValue; label: string; text: string }
  | { type: 'act'; actions: PlannedAction[] }
  | { type: 'note'; text: string }
  | AiNews
  | { type: 'rate'; score: number }
  | { type: 'close' };
