import pg from 'pg';
import { ConnectionError } from 'sequelize';
import { Sequelize, type ModelCtor } from 'sequelize-typescript';
import { config, SECOND, slot } from '../runtime/index.ts';

// Ids and counts are bigint, and stay far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
const [INT4_ARRAY, INT8_ARRAY]: number[] = [1007, 1016];
pg.types.setTypeParser(
  INT8_ARRAY as number,
  pg.types.getTypeParser(INT4_ARRAY as number) as (text: string) => number[],
);

export const database = slot<Sequelize>('database');

export function connectDatabase(models: ModelCtor[]): void {
  database.fill(
    new Sequelize(config().DATABASE_URL, {
      dialectModule: pg,
      models,
      logging: false,
      define: { underscored: true, timestamps: false },
      pool: { max: config().DATABASE_POOL_SIZE, idle: 60 * SECOND, acquire: 15 * SECOND },
      // A frozen process must not keep its row locks from the one that takes over.
      dialectOptions: { idle_in_transaction_session_timeout: 15 * SECOND, keepAlive: true },
    }),
  );
}

/** PostgreSQL's five-character code, from an error of Sequelize. */
export function sqlStateOf(error: unknown): string | undefined {
  return (error as { parent?: { code?: string } } | undefined)?.parent?.code;
}

export const isDatabaseDown = (error: unknown): boolean =>
  error instanceof ConnectionError ||
  /^(08|57P|ECONN|EPIPE)/.test(sqlStateOf(error) ?? '') ||
  // pg gives these no code.
  (error instanceof Error && /^Connection terminated|is not queryable$/.test(error.message));
