import type { Language } from '@balcao/contracts';
import type { Customer } from '../../contacts/records/index.ts';
import type { Message } from '../../inbox/messages/index.ts';
import { addressOfTicket, type Ticket } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { extensionPoint, type Registration } from '../../infra/runtime/index.ts';
import type { AiNews, BotAnswer, ResponderKind, ResponderRef } from '../engine/index.ts';

/** A responder needs no more of one message than this. */
export const LONGEST_LINE = 8000;

export interface Line {
  isCustomers: boolean;
  text: string;
}

export interface Question {
  actor: Actor;
  /** Of the prompt or the integration; for a bill copy, of its queue; for a request, of its flow. */
  id: number;
  /** Absent in the simulator. */
  ticket?: Ticket;
  customer: Customer & { number: string };
  /** The one in which the company's customers are addressed. */
  language: Language;
  /** What the customer has written since the last question. Empty when the responder is to speak first. */
  heard: { text: string; message?: Message }[];
  /** The latest lines of the ticket other than those, oldest first. */
  history(this: void, limit: number): Promise<Line[]>;
  session: BotAnswer['session'];
  signal: AbortSignal;
}

/** It runs outside any transaction. An `AppError` sends the ticket to people, with the error as a line in its thread. */
export interface Responder {
  /** Whether a call that a crash cut off may be made again. */
  isRepeatable: boolean;
  answer(question: Question): Promise<BotAnswer>;
}

export const responders = new Map<ResponderKind, Responder>();

/** They run with the ticket locked. */
export const aiRecorders = extensionPoint<{ ticket: Ticket; news: AiNews }>();

export const addResponder =
  (kind: ResponderKind, responder: Responder): Registration =>
  () =>
    void responders.set(kind, responder);

export const failedWith = (error: AppError): BotAnswer => ({
  replies: [],
  ending: { failure: error.toStored() },
});

export async function answerOf(
  { kind, id }: ResponderRef,
  question: Omit<Question, 'id'>,
): Promise<BotAnswer> {
  try {
    const responder = responders.get(kind);
    if (!responder) throw new AppError('ERR_NO_INTEGRATION_FOUND');
    return await responder.answer({ ...question, id });
  } catch (error) {
    if (error instanceof AppError && !question.signal.aborted) return failedWith(error);
    throw error;
  }
}

export const isAwayFromWhatsApp = async ({ ticket }: Pick<Question, 'ticket'>): Promise<boolean> =>
  Boolean(ticket && (await addressOfTicket(ticket.id))?.account);
