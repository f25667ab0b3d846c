import { setTimeout as sleep } from 'node:timers/promises';
import { Ack, type ErrorCode } from '@balcao/contracts';
import { amongIds, prepared, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';

/** How long a caller is kept waiting for the channel's answer. */
const PATIENCE = 5 * SECOND;
const PAUSE = 25;
/** With thousands waiting, looking must not take the time that sending needs. */
const PAUSE_PER_MESSAGE = 0.5;

interface Outcome {
  id: number;
  ack: Ack;
  failure: ErrorCode | null;
}

let nextLook: { ids: number[]; outcomes: Promise<Map<number, Outcome>> } | undefined;
let lastCrowd = 0;

/** All the requests that are waiting share one statement. */
function joinNextLook(ids: number[]): Promise<Map<number, Outcome>> {
  nextLook ??= { ids: [], outcomes: look() };
  nextLook.ids.push(...ids);
  return nextLook.outcomes;
}

async function look(): Promise<Map<number, Outcome>> {
  await sleep(PAUSE + lastCrowd * PAUSE_PER_MESSAGE);
  const ids = nextLook?.ids ?? [];
  nextLook = undefined;
  lastCrowd = ids.length;
  // They are stored: a fault in looking at them must not make the caller send them again.
  const settled = await query<Outcome>(
    prepared(sql`SELECT id, ack, failure FROM messages WHERE id ${amongIds(ids)} AND ack <> ${Ack.pending}`),
  ).catch(() => []);
  return new Map(settled.map((outcome) => [outcome.id, outcome]));
}

/** Waits a little for the channel, so that the caller usually learns how it went. */
export async function reportSent(ids: number[], isOnline: boolean) {
  const status = (await areAcknowledged(ids, isOnline ? PATIENCE : 0)) ? 'sent' : 'pending';
  return { id: Math.max(...ids), ids, status } as const;
}

/** Whether the channel acknowledges all of them within `patience`. Throws the reason if one fails. */
async function areAcknowledged(ids: number[], patience: number): Promise<boolean> {
  const deadline = performance.now() + patience;
  do {
    const known = await joinNextLook(ids);
    const outcomes = ids.map((id) => known.get(id));
    const failure = outcomes.find((outcome) => outcome?.ack === Ack.failed)?.failure;
    if (failure) throw new AppError(failure, { details: { ids } });
    if (outcomes.every((outcome) => outcome && outcome.ack >= Ack.sent)) return true;
  } while (performance.now() < deadline);
  return false;
}
