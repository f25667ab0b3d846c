import { config, ExternalError, guardedFetch, PermanentSendError } from '@balcao/core';
import { TRANSFER_TIME_LIMIT } from '../graph.ts';
import type { Network } from './network.ts';

const FINAL: Record<string, PermanentSendError['code']> = {
  ERR_OUTSIDE_TOO_LARGE: 'ERR_WAPP_MEDIA_TOO_LARGE',
  ERR_OUTSIDE_PRIVATE: 'ERR_WAPP_DOWNLOAD_MEDIA',
  ERR_OUTSIDE_ADDRESS: 'ERR_WAPP_DOWNLOAD_MEDIA',
};

/** It needs no token. Whoever knows an app's secret can name any address, so only the operator's own is trusted. */
export async function* download(network: Network, url: string): AsyncIterable<Uint8Array> {
  const trusted = URL.parse(url)?.origin === new URL(network.url()).origin;
  const get = guardedFetch({ trusted, timeLimit: TRANSFER_TIME_LIMIT, maxBytes: config().MAX_UPLOAD_BYTES });
  const response = await get(url, { redirect: trusted ? 'manual' : 'follow' }).catch((error: unknown) => {
    const code = error instanceof ExternalError && FINAL[error.code];
    throw code ? new PermanentSendError(code) : error;
  });
  if (!response.ok) throw new Error(`Meta's media host answered HTTP ${response.status}`);
  yield new Uint8Array(await response.arrayBuffer());
}
