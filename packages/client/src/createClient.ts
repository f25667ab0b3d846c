import { routes } from '../generated/routes.ts';
import { BalcaoError, type ErrorBody } from './BalcaoError.ts';
import type { Client, Options } from './types.ts';

interface Settings {
  /** The install's address, such as `https://balcao.example.com`. */
  url: string;
  /** An API key, or a connection's token. */
  token: string;
  /** Of errors' messages. */
  language?: 'pt' | 'en' | 'es';
}

interface Route {
  method: string;
  path: string;
  fileField?: string;
}

interface Request extends Options {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  files?: File[];
}

export function createClient(settings: Settings): Client {
  const client: Record<string, Record<string, unknown>> = {};
  for (const [id, route] of Object.entries<Route>(routes)) {
    const [group = '', name = ''] = id.split('.');
    (client[group] ??= {})[name] = (request: Request = {}) => send(settings, route, request);
  }
  return client as Client;
}

async function send(
  { url, token, language = 'en' }: Settings,
  route: Route,
  request: Request,
): Promise<unknown> {
  const { idempotencyKey, signal } = request;
  const response = await fetch(`${url.replace(/(\/api)?\/*$/, '')}/api${addressOf(route, request)}`, {
    method: route.method,
    headers: {
      Authorization: `Bearer ${token}`,
      'Accept-Language': language,
      ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
    },
    body: bodyOf(route, request),
    signal,
    // Following one would turn a POST into a GET, which would pass for success.
    redirect: 'error',
  });
  const isJson = response.headers.get('Content-Type')?.startsWith('application/json');
  if (!response.ok) throw new BalcaoError(response, isJson ? ((await response.json()) as ErrorBody) : {});
  return isJson && !response.headers.has('Content-Disposition') ? response.json() : response.blob();
}

/** Lists and filters travel as JSON. */
const written = (value: unknown) =>
  encodeURIComponent(typeof value === 'string' ? value : JSON.stringify(value));

function addressOf({ path }: Route, { params = {}, query = {} }: Request): string {
  const search = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${written(value)}`)
    .join('&');
  return path.replace(/\{(\w+)\}/g, (_, name: string) => written(params[name])) + (search && `?${search}`);
}

function bodyOf(
  { method, fileField }: Route,
  { body = {}, files = [] }: Request,
): Blob | FormData | undefined {
  if (method === 'GET') return undefined;
  if (!fileField || files.length === 0) return new Blob([JSON.stringify(body)], { type: 'application/json' });
  const form = new FormData();
  form.set('json', JSON.stringify(body));
  for (const file of files) form.append(fileField, file);
  return form;
}
