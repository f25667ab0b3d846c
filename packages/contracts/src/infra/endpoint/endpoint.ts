import { z } from 'zod';
import type { Permission, PlanFlag } from '../access/index.ts';

/** One call of the HTTP API. Its route, guards, web client, OpenAPI entry and isolation test come from this. */
export interface Endpoint {
  summary: string;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Below `/api`, with `{name}` for each of `params`. */
  path: string;
  access: 'public' | 'connectionToken' | Permission;
  /** Beside a connection's token, it takes an API key that has this. */
  orKeyWith?: Permission;
  /** A user who lacks the permission may still call this with their own `id`. */
  orSelf?: boolean;
  /** The refresh cookie signs the caller in too, since an `<img>` or a link cannot send a token. Only for GET. */
  orCookie?: boolean;
  /** An admin may still call this once the company is past its due date. */
  whenOverdue?: boolean;
  /** A user may call this before turning on the two-step sign-in that their company requires. */
  beforeTwoStep?: boolean;
  planFlag?: PlanFlag;
  rateLimit?:
    | 'assistant'
    | 'credentials'
    | 'currentPassword'
    | 'export'
    | 'externalApi'
    | 'hook'
    | 'inviting'
    | 'mailing'
    | 'signUp';
  /** Only where `auditKindOf` would judge it wrongly. */
  audit?: 'change' | 'export' | false;
  /** It waits for a worker, a program or another server, so it cannot share a transaction with its audit entry or its `Idempotency-Key`. */
  runsOutsideTransaction?: boolean;
  /** It finds its contact by another system's keys, so it runs in `inTurnToMatch`, with its audit entry and its `Idempotency-Key`. */
  matchesContact?: boolean;
  /** Its handler needs the request itself, for a cookie, a signature or the host. A download's always does. */
  needsHttp?: boolean;
  /** Its answer holds a secret that is stored nowhere, so it is not kept for an `Idempotency-Key` either. */
  showsSecret?: boolean;
  headers?: z.ZodObject;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The names of the variables that this body's texts may have, beside the company's fields. */
  ownVariables?: (body: unknown) => string[];
  /** Any site's page may call it, and its body may be an HTML form's. */
  takesForms?: boolean;
  /** The call may be multipart, with up to `most` files in this field beside the fields of `body`, or a field `json` that holds them all. */
  upload?: { field: string; most: number; isSpreadsheet?: boolean; maxBytes?: number };
  /** The presenter too: a field that it does not name is not sent. */
  output: z.ZodType;
}

export const endpoint = <const E extends Endpoint>(definition: E): E => definition;

const requestParts = ['params', 'query', 'body'] as const;
type RequestPart = (typeof requestParts)[number];

/** What a caller sends. */
export type RequestOf<E extends Endpoint> = { [Part in keyof E & RequestPart]: z.input<E[Part]> };
/** What a handler is given, after validation. */
export type ParsedRequestOf<E extends Endpoint> = { [Part in keyof E & RequestPart]: z.output<E[Part]> };
/** What a handler returns. */
export type ResultOf<E extends Endpoint> = z.input<E['output']>;
/** What a caller receives. */
export type ResponseOf<E extends Endpoint> = z.output<E['output']>;

type UrlValues = Record<string, unknown>;

/** The address of one call. Lists travel in the query as JSON. */
export function urlOf(
  { path }: Endpoint,
  { params = {}, query = {} }: { params?: UrlValues; query?: UrlValues },
) {
  const written = (value: unknown) =>
    encodeURIComponent(typeof value === 'string' ? value : JSON.stringify(value));
  const search = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${written(value)}`)
    .join('&');
  return `/api${path.replace(/\{(\w+)\}/g, (_, name: string) => written(params[name]))}${search && `?${search}`}`;
}

/** The output of a call that answers with a file, not with JSON. */
export const download = z.file();

export const isOutsideTransaction = ({
  runsOutsideTransaction,
  upload,
  output,
  rateLimit,
}: Endpoint): boolean =>
  Boolean(
    runsOutsideTransaction || upload?.isSpreadsheet || output === download || rateLimit === 'assistant',
  );
