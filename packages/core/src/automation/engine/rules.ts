import type { FlowStart, Language, QueueOption } from '@balcao/contracts';
import type { Hours } from '../../accounts/hours/index.ts';
import type { FlowVersion } from './flowRun.ts';

export const responderKinds = [
  'prompt',
  'dialogflow',
  'typebot',
  'n8n',
  'webhook',
  'billCopy',
  'request',
] as const;
export type ResponderKind = (typeof responderKinds)[number];

/** Something outside that answers in the bot's place. */
export interface ResponderRef {
  kind: ResponderKind;
  /** Of the prompt or the integration; for a bill copy, of its queue; for a request, of its flow. */
  id: number;
  /** Where its tickets go to people. */
  queueId: number | null;
}

interface Opening {
  hours: Hours;
  /** Sent while it is closed. Never blank. */
  notice: string;
}

export interface QueueRules {
  id: number;
  name: string;
  greeting: string;
  fileId?: number | null;
  /** The whole tree, in menu order. */
  options: (Omit<QueueOption, 'queueId' | 'mediaName'> & { fileId?: number | null })[];
  responder: ResponderRef | null;
  autoStart: boolean;
  /** Whether an agent is given the ticket as soon as the bot has finished. */
  assigns: boolean;
  opening?: Opening;
}

/** The settings that bear on one connection's conversations, and the time. */
export interface Rules {
  now: number;
  language: Language;
  timeZone: string;
  /** Milliseconds of silence that end a burst of messages. */
  quietTime: number;
  opening?: Opening;
  /** Blank where it is not to be sent. */
  greeting: string;
  /** The connection's queues, in menu order. */
  menu: number[];
  /** Those, the ticket's own, and those that their options transfer to. */
  queues: QueueRules[];
  /** 0 is no limit. */
  mostMenus: number;
  menuPause: number;
  responder: ResponderRef | null;
  /** For a ticket that goes to people before it has a queue. */
  fallbackQueueId: number | null;
  /** Whether a timer does that for a customer who never chooses. */
  queuesTheUndecided: boolean;
  completion: string;
  /** Absent while ratings are off. */
  ratingRequest?: string;
  greetsOnAccept: boolean;
  tellsOfTransfers: boolean;
  answersCalls: boolean;
  /** The channel has comments, and a reply window that no template reopens. */
  isSocial?: boolean;
  /** How the flows that are on start, but for those of other connections. */
  flowStarts: (FlowStart & { flowId: number })[];
  /** Those that the customer is in. */
  flowVersions: FlowVersion[];
}
