import { eventName, liveEvents, socketEvents, type Topic } from '@balcao/contracts';
import { Emitter } from '@socket.io/redis-emitter';
import type { z } from 'zod';
import { afterCommit } from '../database/index.ts';
import { broadcast, redisName } from './redis.ts';
import { inCompany, room } from './rooms.ts';

export interface Audience {
  /** Null for the whole platform. */
  companyId: number | null;
  rooms: readonly string[];
  except?: readonly string[];
}

const emitter = () => new Emitter({ publish: broadcast }, { key: redisName('sockets') });

function emit({ companyId, rooms, except = [] }: Audience, name: string, ...payload: unknown[]): void {
  // To Socket.IO, no room at all means every socket of every company.
  if (rooms.length === 0) return;
  afterCommit(() =>
    emitter()
      .to(inCompany(companyId, rooms))
      .except(inCompany(companyId, except))
      .emit(name, ...payload),
  );
}

/** Tells browsers, after commit. The topic's schema is the presenter: it drops what it does not name. */
export function publish<T extends Topic>(
  topic: T,
  audience: Audience,
  event: z.input<(typeof liveEvents)[T]>,
  nameSuffix = '',
): void {
  emit(audience, eventName(audience.companyId, topic + nameSuffix), liveEvents[topic].parse(event));
}

/** Tells the sockets of others than users, after commit. */
export function publishIn(namespace: string, to: string, name: string, ...payload: unknown[]): void {
  afterCommit(() =>
    emitter()
      .of(namespace)
      .to(to)
      .emit(name, ...payload),
  );
}

/** For a rare change that shows in many places at once, such as a queue's name. */
export function askToRefetch(companyId: number): void {
  emit({ companyId, rooms: [room.everyone] }, socketEvents.gap);
}
