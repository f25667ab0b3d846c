import type { IncomingChange, IncomingMessage, MessageContent } from '@balcao/core';
import type { QueueName, StaffMember, TagName } from './company.ts';
import type { SampleName } from './samples.ts';

/** One turn of an invented conversation. A plain string is the customer's text or, after `>`, the agent's. */
export type Line =
  | string
  | { note: string }
  | { shows: SampleName; caption?: string }
  | { agentShows: SampleName; caption?: string }
  | { sends: MessageContent }
  /** These two are about the last message. */
  | { answers: string }
  | { changes: IncomingChange }
  | { member: Person; says: string };

interface Person {
  name: string;
  number: string;
}

export interface DemoConversation extends Person {
  isGroup?: boolean;
  /** For one that is not on the demo's number: its connection, and what each of the customer's messages has. */
  via?: { connectionId: number } & Pick<IncomingMessage, 'chat'> & Partial<IncomingMessage>;
  minutesAgo: number;
  queue: QueueName;
  /** Without one, the customer is still waiting. */
  agent?: StaffMember;
  tags?: TagName[];
  /** The closing reason, when it is resolved. */
  resolvedAs?: 'Venda feita' | 'Dúvida respondida' | 'Serviço agendado';
  lines: Line[];
}

export const HOURS = 60;
export const DAYS = 24 * HOURS;
