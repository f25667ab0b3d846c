import type { Source } from '../../channels/transport/index.ts';
import { askWorker } from '../../infra/cluster/index.ts';
import { AppError } from '../../infra/errors/index.ts';

/**
 * WhatsApp's own form of a number, asked through a connection that is online. Refuses one that has no account.
 * Gives nothing when no answer comes: the worker then checks before the first message leaves.
 */
export async function confirmNumber({ connectionId }: Source, number: string): Promise<string | undefined> {
  const confirmed = await askWorker(connectionId, 'checkNumber', { number });
  if (confirmed === null) throw new AppError('ERR_WAPP_INVALID_CONTACT', { field: 'number' });
  return confirmed;
}
