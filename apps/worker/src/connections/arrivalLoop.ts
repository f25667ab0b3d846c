import { setTimeout as sleep } from 'node:timers/promises';
import {
  adapterOf,
  dueArrivals,
  handleArrivals,
  identityKeysOf,
  isDatabaseDown,
  LeaseLost,
  log,
  postponeArrival,
  type Arrival,
  type ChannelEvent,
  type Lease,
  type ParsedArrival,
} from '@balcao/core';
import { unsupported } from '../channels/contents.ts';
import { loop, type Loop } from '../loop.ts';
import { intoLanes } from './intoLanes.ts';

const BATCH = 100;
/** A batch is shared among up to so many transactions, each of at least so many arrivals. */
const SHARES = { most: 3, leastSize: 25 };

/** The rest after a round, in which a flood gathers into a batch. A lone message never waits for it. */
const GATHERING_MS = 30;

const FAILURES_BEFORE_BARE = 4;

/** A message whose content keeps failing to be stored is better shown as unsupported than not at all. */
const bare = (event: ChannelEvent): ChannelEvent =>
  event.type === 'message'
    ? { ...event, quote: undefined, content: { ...unsupported('unstorable'), body: event.content.body } }
    : event;

interface ReadArrival {
  arrival: Arrival;
  /** Missing when the channel could not read it. */
  events?: ChannelEvent[];
}

const namesOf = ({ events = [] }: ReadArrival) =>
  events.flatMap((event) =>
    identityKeysOf('chat' in event ? event.chat : {}, 'formerly' in event ? event.formerly : {}),
  );

const nameOf = (lane: ReadArrival[]) => lane.flatMap(namesOf)[0] ?? '';

const isUntroubled = (read: ReadArrival): read is ParsedArrival =>
  read.events !== undefined && read.arrival.failures === 0;

/** Turns a connection's arrivals into tickets: each conversation in order, different ones side by side. */
export function arrivalLoop(lease: Lease): Loop {
  const { connectionId } = lease;

  function read(arrival: Arrival): ReadArrival {
    try {
      return { arrival, events: adapterOf(arrival.channel).parse(arrival.payload) };
    } catch (err) {
      log.error({ err, connectionId, arrivalId: arrival.id }, 'An arrival cannot be read, and is kept');
      return { arrival };
    }
  }

  async function handle(arrival: Arrival, events: ChannelEvent[]): Promise<void> {
    try {
      await handleArrivals(lease, [{ arrival, events }]);
    } catch (error) {
      if (arrival.failures < FAILURES_BEFORE_BARE || isDatabaseDown(error)) throw error;
      await handleArrivals(lease, [{ arrival, events: events.map(bare) }]);
    }
  }

  /** False when it stopped at an arrival that must be tried again first. */
  async function handleLane(lane: ReadArrival[]): Promise<boolean> {
    for (const { arrival, events } of lane) {
      try {
        if (events) await handle(arrival, events);
        else await postponeArrival(arrival);
      } catch (err) {
        if (err instanceof LeaseLost) throw err;
        log.error({ err, connectionId, arrivalId: arrival.id }, 'An arrival was not stored, and is kept');
        await postponeArrival(arrival).catch(() => {});
        return false;
      }
    }
    return true;
  }

  /** All in one transaction, which is much the cheapest. Should that fail, one by one, to find the culprit. */
  async function handleShare(lanes: ReadArrival[][]): Promise<boolean> {
    const all = lanes.flat();
    if (all.length > 1 && all.every(isUntroubled)) {
      try {
        await handleArrivals(lease, all);
        return true;
      } catch (err) {
        log.debug({ err, connectionId }, 'Arrivals were not stored together');
      }
    }
    let isClean = true;
    for (const lane of lanes) if (!(await handleLane(lane))) isClean = false;
    return isClean;
  }

  const arrivals = loop('arrivals', undefined, async () => {
    const batch = (await dueArrivals(connectionId, BATCH)).map(read);
    // By number, which is how the external API's batches lock contacts too.
    const lanes = intoLanes(batch, namesOf).toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)));
    const count = Math.min(SHARES.most, Math.ceil(batch.length / SHARES.leastSize));
    const shares = Map.groupBy(lanes, (_, index) => index % count).values();
    const isClean = (await Promise.all(shares.map(handleShare))).every(Boolean);
    if (isClean && batch.length === BATCH && batch.some(({ events }) => events)) arrivals.wake();
    else if (batch.length > 0) await sleep(GATHERING_MS);
  });
  return arrivals;
}
