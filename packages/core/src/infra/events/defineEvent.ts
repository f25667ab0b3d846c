import type { EventData, EventName } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import type { Registration } from '../runtime/index.ts';
import { currentOrigin, withOrigin } from './cause.ts';
import { recordEvent, type EventInfo } from './eventLog.ts';

/** It runs in the event's transaction. For what is slow, or may fail by itself, it schedules a job. */
type Subscriber<Subject> = (subject: Subject, event: EventInfo) => Promise<void>;

/** The subject is what subscribers get: the records concerned, still locked. */
export interface EventType<Subject> {
  emit(actor: Actor, subject: Subject): Promise<void>;
  observers: Subscriber<Subject>[];
  reactors: Subscriber<Subject>[];
}

/** `dataOf` picks what is kept of the subject. Without it, the subject is the data. */
export function defineEvent<Name extends EventName, Subject = EventData<Name>>(
  name: Name,
  dataOf = (subject: Subject) => subject as EventData<Name>,
): EventType<Subject> {
  const type: EventType<Subject> = {
    observers: [],
    reactors: [],
    emit(actor, subject) {
      const { cause, depth } = currentOrigin();
      const event = { name, actor, cause, depth };
      return withOrigin({ cause, depth: depth + 1 }, async () => {
        recordEvent(event, dataOf(subject));
        for (const subscriber of [...type.observers, ...type.reactors]) await subscriber(subject, event);
      });
    },
  };
  return type;
}

const subscribing =
  (role: 'observers' | 'reactors') =>
  <Subject>(
    types: EventType<Subject> | EventType<Subject>[],
    subscriber: NoInfer<Subscriber<Subject>>,
  ): Registration =>
  () => {
    for (const type of [types].flat()) type[role].push(subscriber);
  };

/** For a subscriber that leaves the subject as it is. */
export const on = subscribing('observers');

/** For one that may change it, as a bot moves a ticket. It runs once the others have seen what happened. */
export const after = subscribing('reactors');
