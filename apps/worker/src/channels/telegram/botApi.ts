import { config, guardedFetch, MINUTE, SECOND } from '@balcao/core';
import type { Api, ApiCallFn, InputFile } from 'grammy';
import { NEVER_CONNECTED } from '../neverConnected.ts';

const TRANSFER_TIME_LIMIT = 10 * MINUTE;

/** The longest that Telegram is asked to hold a poll open. */
export const POLL_SECONDS = 25;

/** In place of grammy's errors, which hold the token and the message's text and so must reach no log. */
export class BotApiError extends Error {
  /** Telegram's, or 0 where it gave no answer. */
  readonly status: number;
  readonly retryAfter: number;
  /** The request certainly did not reach Telegram. */
  readonly isUnreached: boolean;

  constructor(message: string, { status = 0, retryAfter = 0, isUnreached = false }) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
    this.isUnreached = isUnreached;
  }
}

export interface Bot {
  api: Api;
  InputFile: typeof InputFile;
  download(this: void, fileId: string): Promise<Uint8Array>;
}

/** Aborting `stopping` ends the poll, and lets what is being sent finish. */
export async function openBot(token: string, stopping: AbortSignal): Promise<Bot> {
  const { Api, HttpError, InputFile } = await import('grammy');
  const { TELEGRAM_URL, WHATSAPP_ACK_TIMEOUT_MS } = config();
  const api = new Api(token, { apiRoot: TELEGRAM_URL, timeoutSeconds: TRANSFER_TIME_LIMIT / SECOND });

  api.config.use(async (call, method, payload) => {
    const isUpload = Object.values(payload ?? {}).some((value) => value instanceof InputFile);
    const signal =
      method === 'getUpdates'
        ? AbortSignal.any([stopping, AbortSignal.timeout(POLL_SECONDS * SECOND + WHATSAPP_ACK_TIMEOUT_MS)])
        : AbortSignal.timeout(isUpload ? TRANSFER_TIME_LIMIT : WHATSAPP_ACK_TIMEOUT_MS);
    // Its types name a stand-in for Node's own signal.
    const answer = await call(method, payload, signal as unknown as Parameters<ApiCallFn>[2]).catch(
      (error: unknown) => {
        const { code = 'no answer' } = (
          error instanceof HttpError ? error.error : {}
        ) as NodeJS.ErrnoException;
        throw new BotApiError(`Telegram's ${method} failed: ${code}`, {
          isUnreached: NEVER_CONNECTED.test(code),
        });
      },
    );
    if (answer.ok) return answer;
    throw new BotApiError(answer.description, {
      status: answer.error_code,
      retryAfter: answer.parameters?.retry_after,
    });
  });

  async function download(fileId: string): Promise<Uint8Array> {
    const { file_path: path } = await api.getFile(fileId);
    const limits = { trusted: true, timeLimit: TRANSFER_TIME_LIMIT, maxBytes: config().MAX_UPLOAD_BYTES };
    const response = await guardedFetch(limits)(`${TELEGRAM_URL}/file/bot${token}/${path}`, {
      redirect: 'manual',
    });
    if (!response.ok) throw new BotApiError('The file was not served', { status: response.status });
    return response.bytes();
  }

  return { api, InputFile, download };
}
