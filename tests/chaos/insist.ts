import { setTimeout as sleep } from 'node:timers/promises';
import { callerOf } from '../support/caller.ts';

const PATIENCE = 120_000;

/** Makes a call at one API after the other until it is answered, as a client behind a balancer would. Gives the response. */
export function insistingAs({ apis }, token: string) {
  let turn = 0;
  return async (makeCall) => {
    for (const deadline = performance.now() + PATIENCE; ; await sleep(250)) {
      const caller = callerOf(apis[turn++ % apis.length].url, token);
      const response = await makeCall(caller).catch((error) => ({ status: 599, text: String(error) }));
      if (response.status < 500 && response.status !== 429) return response;
      if (performance.now() > deadline)
        throw new Error(`No API answered: ${response.status} ${response.text}`);
    }
  };
}
