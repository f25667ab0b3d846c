import type { SecureContextOptions } from 'node:tls';
import { Agent, fetch, type Response as Answer } from 'undici';
import { config, SECOND } from '../runtime/index.ts';
import { ExternalError } from './ExternalError.ts';
import { connectGuarded } from './guard.ts';

export interface GuardedFetchOptions {
  /** Milliseconds for the whole call, with its redirects and the answer's body. */
  timeLimit?: number;
  /** Of the answer, once decompressed. */
  maxBytes?: number;
  /** For an address from the operator's settings, which may be private. Never for one that a user gave. */
  trusted?: boolean | Pick<SecureContextOptions, 'ca' | 'pfx'>;
}

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/**
 * The one way to call the outside: a `fetch` with limits, which fails with an `ExternalError`.
 * It reads the whole answer before giving it.
 */
export const guardedFetch =
  ({
    timeLimit = config().OUTBOUND_TIMEOUT_MS,
    maxBytes = config().OUTBOUND_MAX_BYTES,
    trusted,
  }: GuardedFetchOptions = {}): Fetch =>
  async (input, init) => {
    const { host } = parseAddress(input instanceof Request ? input.url : input);
    // Node's own Request encodes the body, since undici does not know Node's FormData.
    const request = new Request(input, init);
    const deadline = AbortSignal.timeout(timeLimit);
    const dispatcher = new Agent({ connect: trusted === true ? {} : trusted || connectGuarded });
    try {
      const answer = await fetch(request.url, {
        method: request.method,
        headers: { 'user-agent': 'Balcao', ...Object.fromEntries(request.headers) },
        body: request.body && (await request.blob()),
        redirect: request.redirect,
        signal: AbortSignal.any([deadline, request.signal]),
        dispatcher,
      });
      const body = answer.body && (await readAtMost(maxBytes, answer, host));
      return new Response(body, { status: answer.status, headers: [...answer.headers] });
    } catch (error) {
      request.signal.throwIfAborted();
      if (!deadline.aborted) throw explain(error, host);
      throw new ExternalError('ERR_OUTSIDE_TIMEOUT', { host, seconds: Math.ceil(timeLimit / SECOND) });
    } finally {
      void dispatcher.destroy();
    }
  };

function parseAddress(address: string | URL): URL {
  const url = URL.parse(String(address));
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new ExternalError('ERR_OUTSIDE_ADDRESS');
}

async function readAtMost(limit: number, answer: Answer, host: string) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of answer.body as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > limit) throw new ExternalError('ERR_OUTSIDE_TOO_LARGE', { host, limit });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `fetch` says only that it failed, and keeps the reason in `cause`. */
function explain(error: unknown, host: string): ExternalError {
  if (error instanceof ExternalError) return error;
  const { cause, code, message } = error as NodeJS.ErrnoException;
  return cause
    ? explain(cause, host)
    : new ExternalError('ERR_OUTSIDE_UNREACHABLE', { host, cause: code ?? message });
}
