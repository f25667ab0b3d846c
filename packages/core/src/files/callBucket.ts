import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { request, type Dispatcher } from 'undici';
import { config, MINUTE } from '../runtime/index.ts';

const PAUSES = [200, 1000];

const signingKeys = new Map<string, ArrayBuffer>();

interface Call {
  method: 'GET' | 'HEAD' | 'PUT' | 'DELETE';
  /** An object's name, or a query on the bucket. */
  path: string;
  headers?: Record<string, string>;
  /** Opened anew for each try. */
  body?: () => Readable;
}

/** One signed request, tried again when the server is away or busy. Redirects are not followed. */
export async function callBucket(call: Call): Promise<Dispatcher.ResponseData> {
  const answer = await sendPatiently(call);
  if (answer.statusCode < 300) return answer;
  const reason = /<Code>(\w+)</.exec(await answer.body.text())?.[1] ?? '';
  const isAbsent = answer.statusCode === 404 && reason !== 'NoSuchBucket';
  throw Object.assign(new Error(`S3 answered ${answer.statusCode} ${reason}`.trim()), {
    code: isAbsent ? 'ENOENT' : reason,
  });
}

async function sendPatiently(call: Call): Promise<Dispatcher.ResponseData> {
  for (const pause of PAUSES) {
    const answer = await send(call).catch(() => undefined);
    if (answer && answer.statusCode < 500 && answer.statusCode !== 429) return answer;
    await answer?.body.dump();
    await sleep(pause);
  }
  return send(call);
}

async function send({ method, path, headers, body }: Call): Promise<Dispatcher.ResponseData> {
  const { S3_REGION, S3_ACCESS_KEY_ID = '', S3_SECRET_ACCESS_KEY = '' } = config();
  const signed = await new AwsV4Signer({
    method,
    url: bucketUrl() + path,
    headers,
    service: 's3',
    region: S3_REGION,
    accessKeyId: S3_ACCESS_KEY_ID,
    secretAccessKey: S3_SECRET_ACCESS_KEY,
    cache: signingKeys,
  }).sign();
  return request(signed.url, {
    method,
    headers: Object.fromEntries(signed.headers),
    body: body?.(),
    headersTimeout: MINUTE,
    bodyTimeout: MINUTE,
  });
}

function bucketUrl(): string {
  const { S3_ENDPOINT = '', S3_BUCKET, S3_PATH_STYLE } = config();
  const { protocol, host, pathname } = new URL(S3_ENDPOINT);
  const base = host + pathname.replace(/\/+$/, '');
  return S3_PATH_STYLE ? `${protocol}//${base}/${S3_BUCKET}/` : `${protocol}//${S3_BUCKET}.${base}/`;
}
