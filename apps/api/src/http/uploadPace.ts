import { setTimeout as sleep } from 'node:timers/promises';
import { config, SECOND, type Actor } from '@balcao/core';

/** A company may run this far ahead of its pace, so that an ordinary file never waits. */
const HEAD_START = SECOND / 2;

/** By company: when all that it has uploaded to this process would have arrived, at its pace. */
const caughtUpAt = new Map<number, number>();

/** Parsing and hashing take the event loop, so a company's uploads share one speed. */
export async function* atUploadPace({ companyId }: Actor, bytes: AsyncIterable<Uint8Array>) {
  for await (const chunk of bytes) {
    const now = performance.now();
    const takes = (SECOND * chunk.length) / config().UPLOAD_BYTES_PER_SECOND;
    const due = Math.max(caughtUpAt.get(companyId) ?? 0, now - HEAD_START) + takes;
    caughtUpAt.set(companyId, due);
    if (due > now) await sleep(due - now);
    yield chunk;
  }
}
