import { query, sql, transaction, watchWaiting } from '@balcao/core';
import { expect } from 'vitest';

/** A Typebot flow that asks one question and ends. */
export function givenFlow({ integrations: { typebot } }, { admin }) {
  typebot.flows.set('curto', [{ text: 'Nome?' }, { ask: 'nome' }, { text: 'Anotado' }]);
  return admin.post('/queueIntegration', {
    type: 'typebot',
    name: 'Fluxo',
    urlN8N: typebot.url,
    typebotSlug: 'curto',
    typebotDelayMessage: 0,
  });
}

/** A round of the recurring job, without waiting for its turn, but never beside the worker's. */
export const look = () =>
  transaction(async () => {
    await query(sql`SELECT FROM jobs WHERE name = ${watchWaiting.name} FOR UPDATE`);
    await watchWaiting.run();
  });
export const expectSoon = (read) => expect.poll(() => look().then(read));
