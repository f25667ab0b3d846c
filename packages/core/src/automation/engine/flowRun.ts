import type {
  AnswerType,
  ContactField,
  FieldValue,
  Filter,
  FlowGraph,
  StoredAction,
  StoredFailure,
} from '@balcao/contracts';

export interface FlowVersion {
  id: number;
  flowId: number;
  name: string;
  graph: FlowGraph;
}

/** With the text that a customer reads for it. */
export type FlowVariables = Record<string, { type: AnswerType; value: FieldValue; text: string }>;

export type AnswerField = Pick<ContactField, 'key' | 'label' | 'type' | 'choices'>;

/** One message of a customer's. */
export interface Said {
  text: string;
  fileName?: string;
  /** It was written before the bot's last words could be read. */
  isEarly?: boolean;
}

/** Where a customer stands in a flow. */
export interface FlowRun {
  /** The one that was started, which may since have called others. */
  flowId: number;
  /** The step that they are at, after those that called its flow. Empty until the first step. */
  stack: { versionId: number; stepId: string }[];
  /** `quiet` is the end of the messages that started it. */
  waitsFor: 'quiet' | 'lookUp' | 'answer' | 'time' | 'response' | 'action';
  /** When the step stops waiting. */
  until: number | null;
  startedAt: number;
  /** When the customer last wrote. */
  heardAt: number;
  /** It runs in an agent's ticket, until they write. */
  isAttended: boolean;
  /** It was started in a resolved ticket, and the customer has not written since. */
  isUnanswered: boolean;
  /** The customer has written something that the flow did not take as an answer. */
  hasSaidMore: boolean;
  /** `#` leads back to the connection's menu. */
  isUnderMenu: boolean;

  /** Of the present question: the field that it fills, the messages not yet read, and the wrong answers so far. */
  field: AnswerField | null;
  said: Said[];
  tries: number;

  /** How many messages the bot had sent at the customer's last answer. */
  repliesAtAnswer: number | null;
  variables: FlowVariables;
  /** The last for each field or, without one, for each step. */
  answers: { place: string; label: string; text: string }[];
  /** The steps taken since the customer last wrote, and how many of them came before the last wait. */
  trail: string[];
  trailAtWait: number;
}

/** What a flow needs read or done before it can go on. It is answered at once, with `found`. */
export type LookUp =
  | { kind: 'flow'; flowId: number }
  | { kind: 'field'; key: string }
  | { kind: 'condition'; filter: Filter; variables: FlowVariables; variableKeys: string[] }
  | { kind: 'hours'; queueId: number | null }
  | { kind: 'chance' }
  | ({ kind: 'action'; flowId: number; variables: Record<string, string> } & StoredAction);

/** One that is `pending` ends with the event `acted`. */
export type ActionOutcome = 'done' | 'closed' | 'pending';

export type Found =
  /** The version is then among the rules' `flowVersions`. */
  | { kind: 'flow'; versionId: number }
  | { kind: 'field'; field: AnswerField; known?: string }
  | { kind: 'condition' | 'hours'; holds: boolean }
  /** From 0 up to 1. */
  | { kind: 'chance'; draw: number }
  | { kind: 'action'; outcome: ActionOutcome }
  | { kind: 'failure'; failure: StoredFailure };

export const textsOfVariables = (variables: FlowVariables): Record<string, string> =>
  Object.fromEntries(Object.entries(variables).map(([key, { text }]) => [key, text]));
