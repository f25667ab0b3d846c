import type { Choice } from '@balcao/contracts';
import type { AiOutcome, BotAnswer } from './events.ts';
import type { FlowRun } from './flowRun.ts';
import type { ResponderRef } from './rules.ts';

/** The stages in which the bot still has something to do. */
const atWork = ['start', 'queueMenu', 'entering', 'options', 'responder', 'flow'] as const;

/** The other end may be a bot too, and the two would never stop. */
export const MOST_REPLIES = 100;

export type Stage =
  | (typeof atWork)[number]
  /** The bot has finished, but `0` and `#` still bring its menus back. */
  | 'waiting'
  /** The ticket is people's, and the bot says no more. */
  | 'people'
  | 'survey'
  | 'closed';

/** With the id of its queue or option. */
export type MenuChoice = Choice & { id: number };

export interface BotState {
  stage: Stage;
  /** These two are the ticket's, read anew before each event. */
  queueId: number | null;
  hasAgent: boolean;
  isReturning: boolean;
  /** When the bot last spoke, asked or moved on. Long after, it counts as stalled. */
  actedAt: number;

  optionId: number | null;
  /** The present menu as the customer saw it, since it may be changed under them. */
  shown: MenuChoice[] | null;
  /** How often, and when last, the present menu was sent. */
  menusSent: number;
  lastMenuAt: number;
  /** Since when the customer has been owed an answer that waits for their burst to end. */
  owedSince: number | null;
  wakeAt: number | null;

  responder: ResponderRef | null;
  session: BotAnswer['session'];
  /** The messages that the responder has not been given. */
  unasked: number[];
  /** Counts the questions, so that a late answer is known for one. */
  turn: number;
  isAsking: boolean;
  /** What is left to say of an answer. */
  script: Pick<BotAnswer, 'replies' | 'ending'> | null;
  replies: number;
  /** Null until an AI answers the customer, and once people have taken over. */
  aiOutcome: AiOutcome | null;

  flow: FlowRun | null;
  /** The customer's last run of messages, which a flow's AI reads, and how many replies came before it. */
  latest: { messageIds: number[]; replies: number };
  /** The customer has asked for a person, or the bot has promised them one. */
  wantsPerson: boolean;

  /** Names the closed period of which the customer has been told. */
  noticeFor: string | null;
  /** Read from the ticket's messages before each one that is heard. */
  personSpokeAt: number;
  callAnsweredAt: number;
  surveyUntil: number;
  thanksUntil: number;
}

export const initialState = (stage: Stage, known: Partial<BotState> = {}): BotState => ({
  stage,
  queueId: null,
  hasAgent: false,
  isReturning: false,
  actedAt: 0,
  optionId: null,
  shown: null,
  menusSent: 0,
  lastMenuAt: 0,
  owedSince: null,
  wakeAt: null,
  responder: null,
  session: null,
  unasked: [],
  turn: 0,
  isAsking: false,
  script: null,
  replies: 0,
  aiOutcome: null,
  flow: null,
  latest: { messageIds: [], replies: 0 },
  wantsPerson: false,
  noticeFor: null,
  personSpokeAt: 0,
  callAnsweredAt: 0,
  surveyUntil: 0,
  thanksUntil: 0,
  ...known,
});

export const isAtWork = ({ stage }: BotState): boolean => (atWork as readonly Stage[]).includes(stage);
