import { claim } from './acrossTabs.ts';
import { canPlaySound, chime } from './chime.ts';

/** A burst of messages rings once. */
const QUIET_MS = 1500;

/** Rings in one tab only, however many hear of the same thing. */
export async function ringOnce(about: string): Promise<void> {
  if (canPlaySound() && (await claim(`ring:${about}`)) && (await claim('ringing', QUIET_MS))) chime();
}
