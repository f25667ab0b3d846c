import type { Readable } from 'node:stream';
import { AwsV4Signer } from 'aws4fetch';
import pRetry, { AbortError } from 'p-retry';
import { request, type Dispatcher } from 'undici';
import { z } from 'zod';
import { config, MINUTE } from '../runtime/index.ts';

const RETRIES = { retries: 2, minTimeout: 200, factor: 5 };

const refusal = z.object({ Error: z.object({ Code: z.string() }) });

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
export const callBucket = (call: Call): Promise<Dispatcher.ResponseData> =>
  pRetry(async () => {
    const answer = await send(call);
    if (answer.statusCode < 300) return answer;
    const error = await errorOf(answer);
    throw answer.statusCode >= 500 || answer.statusCode === 429 ? error : new AbortError(error);
  }, RETRIES);

/** `lists` names the elements that may come more than once. */
export async function readXml({ body }: Dispatcher.ResponseData, ...lists: string[]): Promise<unknown> {
  const { XMLParser } = await import('fast-xml-parser');
  return new XMLParser({ parseTagValue: false, isArray: (name) => lists.includes(name) }).parse(
    await body.text(),
  );
}

async function errorOf(answer: Dispatcher.ResponseData): Promise<Error> {
  // A proxy's refusal may be anything.
  const reason = refusal.safeParse(await readXml(answer).catch(() => undefined)).data?.Error.Code ?? '';
  const isAbsent = answer.statusCode === 404 && reason !== 'NoSuchBucket';
  return Object.assign(new Error(`S3 answered ${answer.statusCode} ${reason}`.trim()), {
    code: isAbsent ? 'ENOENT' : reason,
  });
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
