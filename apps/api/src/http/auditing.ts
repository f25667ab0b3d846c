import { api, auditKindOf, type Endpoint } from '@balcao/contracts';
import { changesBetween, log, recordDeed, type Actor } from '@balcao/core';
import type { Request } from 'express';
import type { z } from 'zod';

type Fields = Record<string, unknown>;
export type Handler = (call: never) => unknown;

interface Call {
  actor: Actor;
  params?: Fields;
  body?: Fields;
  request: Request;
}

/** Their names would outlive an erasure. */
const NAMED_BY_ID = new Set(['contactListItems', 'contacts']);

const kindOfId = ({ params }: Endpoint) =>
  (params?.shape.id as z.ZodType | undefined)?.meta()?.['x-refers-to'];

/** Has the handler write the audit log, if its endpoint belongs there. The group's `show` tells what was before. */
export function audited(group: keyof typeof api, name: string, handlers: Record<string, Handler>): Handler {
  const endpoints: Record<string, Endpoint> = api[group];
  const [endpoint, handler] = [endpoints[name] as Endpoint, handlers[name] as Handler];
  const kind = auditKindOf(endpoint);
  if (!kind) return handler;
  const show = NAMED_BY_ID.has(group) ? undefined : endpoints.show;

  async function recordBefore(call: Call): Promise<Fields | undefined> {
    if (!show || kindOfId(show) !== kindOfId(endpoint)) return undefined;
    const shown = await Promise.try(() => handlers.show?.(call as never)).catch(() => undefined);
    return show.output.safeParse(shown).data as Fields | undefined;
  }

  return async (call: Call) => {
    const { actor, params, body } = call;
    const address = call.request.ip;
    const before = await recordBefore(call);
    const result = await handler(call as never);
    const isRecord = endpoint.output === show?.output || group === 'settings';
    const after = isRecord ? (endpoint.output.parse(result) as Fields) : undefined;
    await recordDeed(actor, {
      kind,
      action: `${group}.${name}`,
      subject: subjectOf({ ...params, ...before, ...after }),
      // A setting's key is its subject, and no record shows a password.
      changes: after && changesBetween(before ?? {}, { ...after, key: undefined, ...secretsIn(body) }),
      address,
      // The change is made: a fault here must not tell the caller otherwise.
    }).catch((err: unknown) => log.error({ err, action: name }, 'The audit log was not written'));
    return result;
  };
}

function subjectOf({ name, title, titulo, key, protocol, id }: Fields): string {
  const label = [name, title, titulo, key, protocol].find((text) => typeof text === 'string');
  return label ?? (typeof id === 'number' ? `#${id}` : '');
}

/** No answer shows these, so only the request can tell that one was changed. An empty one changes nothing. */
const secretsIn = (body: Fields = {}): Fields =>
  Object.fromEntries(
    ['password', 'apiKey', 'appSecret', 'voiceKey'].map((name) => [name, body[name] || undefined]),
  );
