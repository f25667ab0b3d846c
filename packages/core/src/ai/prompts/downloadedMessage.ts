import { setTimeout as sleep } from 'node:timers/promises';
import { findMessage, type Message } from '../../inbox/messages/index.ts';
import { config } from '../../infra/runtime/index.ts';

export const LOOK_AGAIN_MS = 250;

/** A message is stored before its file is downloaded. Nothing, if the file does not come. */
export async function downloadedMessage(
  { companyId, id }: Message,
  signal?: AbortSignal,
): Promise<(Message & { fileId: number }) | undefined> {
  const deadline = performance.now() + config().AI_TIMEOUT_MS;
  for (; performance.now() < deadline; await sleep(LOOK_AGAIN_MS, undefined, { signal })) {
    const message = await findMessage({ companyId }, id);
    if (message.fileId) return message as Message & { fileId: number };
    if (message.failure) break;
  }
  return undefined;
}
