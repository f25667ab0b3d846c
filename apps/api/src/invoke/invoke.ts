import {
  api,
  defaultLanguage,
  download,
  headersOf,
  withFieldKeys,
  type Endpoint,
  type Language,
  type ResponseOf,
} from '@balcao/contracts';
import {
  AppError,
  config,
  discardFile,
  inTurnToMatch,
  parseInput,
  readFieldKeys,
  storable,
  type Actor,
  type StoredFile,
} from '@balcao/core';
import { audited } from './auditing.ts';
import { authorizeCall, type Caller } from './authorizeCall.ts';
import type { CallContext, Http, Routes } from './handlers.ts';
import { idempotent } from './idempotent.ts';
import { createRateLimits } from './rateLimits.ts';

/** A call as it was made. None of it has been validated. */
interface Input {
  headers?: Record<string, unknown>;
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  /** In place of `body`, for one still on its way: it is read only if nothing else refuses the call. Uploads go into `files`. */
  readBody?: (files: StoredFile[]) => Promise<unknown>;
  hasContent?: boolean;
  language?: Language;
  ipAddress?: string;
  /** Without it, a download or an endpoint that `needsHttp` is not found. */
  http?: Http;
}

/** Calls an endpoint: authorises, validates, limits, acts, audits and presents. A refusal is an `AppError`. */
export type Invoke = <E extends Endpoint>(
  endpoint: E,
  actor: Caller | undefined,
  input?: Input,
) => Promise<ResponseOf<E>>;

/** A process needs one, which holds its rate limits. */
export function createInvoke(routes: Routes): Invoke {
  const rateLimits = createRateLimits();
  const handlers = new Map(
    (Object.keys(api) as (keyof Routes)[]).flatMap((group) =>
      Object.entries<Endpoint>(api[group]).map(([name, endpoint]) => [
        endpoint,
        audited(group, name, routes[group]),
      ]),
    ),
  );

  return async <E extends Endpoint>(endpoint: E, caller: Caller | undefined, input: Input = {}) => {
    const { rateLimit, output, needsHttp = output === download } = endpoint;
    const handler = handlers.get(endpoint);
    if (!handler || (needsHttp && !input.http)) throw new AppError('ERR_NO_ROUTE_FOUND');

    const actor = authorizeCall(endpoint, caller, input);
    const wanted = headersOf(endpoint);
    const headers = wanted && parseInput(wanted, input.headers ?? {});
    const params = endpoint.params && parseInput(endpoint.params, storable(input.params ?? {}));
    const query = endpoint.query && parseInput(endpoint.query, storable(input.query ?? {}));
    const files: StoredFile[] = [];
    // Anybody may send a form, so its limit comes before the work of reading it.
    const limit = rateLimit && rateLimits[rateLimit];
    if (endpoint.takesForms) await limit?.({ actor, params, ipAddress: input.ipAddress }, async () => {});
    try {
      const given = input.readBody ? await input.readBody(files) : input.body;
      const body = await readBody(endpoint, given, actor);
      const context: CallContext = {
        files,
        language: input.language ?? defaultLanguage,
        ipAddress: input.ipAddress,
        hasContent: input.hasContent ?? (given !== undefined || files.length > 0),
      };
      const call = { actor, headers, params, query, body, ...context, ...(needsHttp && input.http) };
      const present = (result: unknown) => (output === download ? undefined : output.parse(result));
      const actOnce = () => idempotent(endpoint, call, async () => present(await handler(call as never)));
      const act = actor && endpoint.matchesContact ? () => inTurnToMatch(actor, actOnce) : actOnce;
      return (await (limit && !endpoint.takesForms ? limit(call, act) : act())) as ResponseOf<E>;
    } catch (error) {
      // A file that did get into a record is kept by its foreign key.
      await Promise.allSettled(files.map(discardFile));
      throw error;
    }
  };
}

/** A brace in a text may start a variable, and a company's fields are variables too. */
async function readBody(
  { body: schema, ownVariables }: Endpoint,
  sent: unknown,
  actor: Actor | undefined,
): Promise<unknown> {
  if (!schema) return undefined;
  const given = withinLimits(sent);
  const mayHoldVariable = actor && /\{(?!["}])/.test(JSON.stringify(given));
  if (!mayHoldVariable) return parseInput(schema, given);
  return parseInput(
    withFieldKeys(schema, [...(await readFieldKeys(actor)), ...(ownVariables?.(given) ?? [])]),
    given,
  );
}

/** No body reads as `{}`. */
function withinLimits(body: unknown = {}): unknown {
  const limit = config().MAX_JSON_DEPTH;
  if (isDeeperThan(limit, body)) throw new AppError('ERR_BODY_TOO_DEEP', { values: { limit } });
  return storable(body);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item));
}
