import { AsyncLocalStorage } from 'node:async_hooks';
import type { Client } from 'pg';
import { Sequelize, type Transaction } from 'sequelize';
import { database, sqlStateOf } from './connect.ts';

type Writer<Row> = (rows: Row[]) => Promise<unknown>;

interface Open {
  transaction: Transaction;
  effects: (() => void)[];
  deferred: { write: Writer<never>; row: unknown }[];
}

const current = new AsyncLocalStorage<Open>();

// Sequelize asks this for the transaction of every query that names none, so no query can forget to join.
Sequelize.useCLS({
  get: () => current.getStore()?.transaction,
  set() {},
  run: (work: (context: object) => unknown) => work({}),
  bind: (work: unknown) => work,
});

/** The connection of the open transaction, if there is one. */
export function openConnection(): Client | undefined {
  const open = current.getStore()?.transaction as { connection: Client; finished?: string } | undefined;
  if (open?.finished) throw new Error('A statement came after its transaction had ended');
  return open?.connection;
}

/** A deadlock, or a rival that inserted or deleted a row between our check and our write. */
const LOST_A_RACE = new Set(['40P01', '23505', '23503', '23514']);
const ATTEMPTS = 4;

export const isLostRace = (error: unknown): boolean => LOST_A_RACE.has(sqlStateOf(error) ?? '');

/**
 * Runs `work` in one transaction, or in the one already open. After losing a race it runs again and then
 * sees the rival's row, so `work` must touch nothing but the database: use `afterCommit` for the rest.
 */
export async function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
  if (current.getStore()) return work();
  for (let attempt = 1; ; attempt++) {
    const effects: (() => void)[] = [];
    try {
      const result = await database().transaction((open) =>
        current.run({ transaction: open, effects, deferred: [] }, async () => {
          const done = await work();
          await writeDeferred();
          return done;
        }),
      );
      for (const effect of effects) effect();
      return result;
    } catch (error) {
      if (attempt === ATTEMPTS || !isLostRace(error)) throw error;
    }
  }
}

/** Part of the open transaction. If it fails, it alone is undone, and the transaction can go on. */
export async function withSavepoint(work: () => Promise<unknown>): Promise<void> {
  const open = current.getStore();
  if (!open) return void (await transaction(work));
  const effectsBefore = open.effects.length;
  const deferredBefore = [...open.deferred];
  await database().query('SAVEPOINT part');
  try {
    await work();
  } catch (error) {
    open.effects.length = effectsBefore;
    open.deferred = deferredBefore;
    await database().query('ROLLBACK TO SAVEPOINT part');
    throw error;
  } finally {
    await database().query('RELEASE SAVEPOINT part');
  }
}

export function afterCommit(effect: () => void): void {
  const open = current.getStore();
  if (open) open.effects.push(effect);
  else effect();
}

/** Holds a row back until the open transaction commits, so that all of a writer's rows take one statement. */
export function deferWrite<Row>(write: Writer<Row>, row: Row): void {
  const open = current.getStore();
  if (!open) throw new Error('A write can be deferred only in a transaction');
  open.deferred.push({ write, row });
}

/** Call it before changing what may still be held back. */
export async function writeDeferred(): Promise<void> {
  const deferred = current.getStore()?.deferred.splice(0) ?? [];
  for (const [write, entries] of Map.groupBy(deferred, (entry) => entry.write))
    await write(entries.map(({ row }) => row as never));
}
