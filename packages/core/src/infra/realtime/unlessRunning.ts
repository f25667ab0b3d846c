import { SECOND } from '../runtime/index.ts';
import { redis, redisName } from './redis.ts';

/** The claim of a process that was killed lapses after this. */
const CLAIM = 10 * SECOND;

/** Does `work` unless some process is at it already, and then gives nothing. While Redis is away, each does it. */
export async function unlessRunning<Result>(
  name: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  const key = redisName(`underWay:${name}`);
  const isOurs = await redis()
    .set(key, '', 'PX', CLAIM, 'NX')
    .catch(() => true);
  if (!isOurs) return undefined;
  const renewal = setInterval(
    () =>
      void redis()
        .pexpire(key, CLAIM)
        .catch(() => {}),
    CLAIM / 4,
  );
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await redis()
      .del(key)
      .catch(() => {});
  }
}
