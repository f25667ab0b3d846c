import { api, PRESENCE_SECONDS, type Activity, type Presence } from '@balcao/contracts';
import { call, createStore, onSessionEnd } from '../../client/index.ts';

/** Who else is in the tickets on screen, and doing what. */
export const sightings = createStore<Presence[]>([]);
onSessionEnd(() => sightings.set([]));

const isSame = (a: Presence, b: Presence) => a.ticketId === b.ticketId && a.user?.id === b.user?.id;

/** WhatsApp does not repeat a customer's activity as often as our own pages do. */
const CUSTOMER_SECONDS = 25;

/** Holds a sighting until its time is up. A colleague who stops typing is still there. */
export function sight(presence: Presence): void {
  const { user, activity } = presence;
  const others = sightings.get().filter((other) => !isSame(other, presence));
  if (activity === 'gone' || (activity === 'viewing' && !user)) return sightings.set(others);
  sightings.set([...others, presence]);
  const seconds = user ? PRESENCE_SECONDS[activity] : CUSTOMER_SECONDS;
  setTimeout(() => {
    if (sightings.get().includes(presence))
      sight({ ...presence, activity: activity === 'viewing' ? 'gone' : 'viewing' });
  }, seconds * 1000);
}

export const forgetSightings = (ticketId: number): void =>
  sightings.set(sightings.get().filter((presence) => presence.ticketId !== ticketId));

let lastCall: Promise<unknown> = Promise.resolve();
let lastTold: { ticketId: number; activity: Activity; at: number } | undefined;

/** Calls leave in order, or a late "gone" would undo a return. A lost one is soon repeated. */
export function tell(ticketId: number, activity: Activity): void {
  lastTold = { ticketId, activity, at: Date.now() };
  lastCall = lastCall
    .then(async () => {
      const colleagues = await call(api.presence.tell, { params: { id: ticketId }, body: { activity } });
      if (activity === 'gone') return;
      for (const colleague of colleagues) {
        if (!sightings.get().some((known) => isSame(known, colleague))) sight(colleague);
      }
    })
    .catch(() => undefined);
}

/** What was last told about a ticket, if that was within so many seconds. */
export const toldWithin = (ticketId: number, seconds: number): Activity | undefined =>
  lastTold?.ticketId === ticketId && Date.now() - lastTold.at < seconds * 1000
    ? lastTold.activity
    : undefined;

export const isWriting = (activity?: Activity): boolean => activity === 'typing' || activity === 'recording';
