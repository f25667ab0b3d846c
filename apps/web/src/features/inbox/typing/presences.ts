import { api, PRESENCE_SECONDS, type Activity, type Presence } from '@balcao/contracts';
import { call, createStore, onSessionEnd } from '../../../client/index.ts';

/** Who else is in the tickets on screen, and doing what. */
export const presences = createStore<Presence[]>([]);
onSessionEnd(() => presences.set([]));

const isSame = (a: Presence, b: Presence) => a.ticketId === b.ticketId && a.user?.id === b.user?.id;

/** WhatsApp does not repeat a customer's activity as often as our own pages do. */
const CUSTOMER_SECONDS = 25;

/** Holds it until its time is up. A colleague who stops typing is still there. */
export function recordPresence(presence: Presence): void {
  const { user, activity } = presence;
  const others = presences.get().filter((other) => !isSame(other, presence));
  if (activity === 'gone' || (activity === 'viewing' && !user)) return presences.set(others);
  presences.set([...others, presence]);
  const seconds = user ? PRESENCE_SECONDS[activity] : CUSTOMER_SECONDS;
  setTimeout(() => {
    if (presences.get().includes(presence))
      recordPresence({ ...presence, activity: activity === 'viewing' ? 'gone' : 'viewing' });
  }, seconds * 1000);
}

export const forgetPresences = (ticketId: number): void =>
  presences.set(presences.get().filter((presence) => presence.ticketId !== ticketId));

let lastCall: Promise<unknown> = Promise.resolve();
let lastReported: { ticketId: number; activity: Activity; at: number } | undefined;

/** Calls leave in order, or a late "gone" would undo a return. A lost one is soon repeated. */
export function reportActivity(ticketId: number, activity: Activity): void {
  lastReported = { ticketId, activity, at: Date.now() };
  lastCall = lastCall
    .then(async () => {
      const colleagues = await call(api.presence.tell, { params: { id: ticketId }, body: { activity } });
      if (activity === 'gone') return;
      for (const colleague of colleagues) {
        if (!presences.get().some((known) => isSame(known, colleague))) recordPresence(colleague);
      }
    })
    .catch(() => undefined);
}

/** What was last reported about a ticket, if that was within so many seconds. */
export const activityReportedWithin = (ticketId: number, seconds: number): Activity | undefined =>
  lastReported?.ticketId === ticketId && Date.now() - lastReported.at < seconds * 1000
    ? lastReported.activity
    : undefined;

export const isWriting = (activity?: Activity): boolean => activity === 'typing' || activity === 'recording';
