import { api, auditKindOf, isOutsideTransaction, type Endpoint } from '@balcao/contracts';
import {
  AppError,
  changesBetween,
  completeAuditEntry,
  nameReferences,
  recordAuditEntry,
  removeAuditEntry,
  transaction,
  type Actor,
} from '@balcao/core';
import type { z } from 'zod';

type Fields = Record<string, unknown>;
type Handler = (call: never) => unknown;

interface Call {
  actor: Actor;
  params?: Fields;
  body?: Fields;
}

/** Their names would outlive an erasure. */
const NAMED_BY_ID = new Set(['contactListItems', 'contacts']);

const kindOfId = ({ params }: Endpoint) =>
  (params?.shape.id as z.ZodType | undefined)?.meta()?.['x-refers-to'];

/** Has the handler share a transaction with its audit entry, if it should have one. The group's `show` tells what was before. */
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

  const isOutside = isOutsideTransaction(endpoint);

  const act = async (call: Call) => {
    const { actor, params, body } = call;
    const before = await recordBefore(call);
    // First, so that what cannot share its transaction is still never done unrecorded.
    const subject = subjectOf({ ...params, ...before });
    const entryId = await recordAuditEntry(actor, { kind, action: `${group}.${name}`, subject });
    const result = await Promise.try(handler, call as never).catch(async (error: unknown) => {
      if (isOutside && error instanceof AppError && error.status < 500) await removeAuditEntry(entryId);
      throw error;
    });
    if (endpoint.output === show?.output || endpoint.showsSecret || group === 'settings') {
      const after = endpoint.output.parse(result) as Fields;
      // A setting's key is its subject, and no record shows a password.
      const changes = changesBetween(before ?? {}, { ...after, key: undefined, ...secretsIn(body) });
      await completeAuditEntry(entryId, {
        subject: subjectOf({ ...params, ...before, ...after }),
        changes: await nameReferences(changes),
      });
    } else if (!subject) {
      // Several records that were made at once, as invitations are, go by their addresses or ids.
      const several =
        Array.isArray(result) &&
        name === 'create' &&
        (result as Fields[]).map(({ email, id }) => subjectOf({ name: email, id }));
      const made = (several ? { name: several.join(', ') } : (result ?? {})) as Fields;
      await completeAuditEntry(entryId, {
        subject: subjectOf(NAMED_BY_ID.has(group) ? { id: made.id } : made),
      });
    }
    return result;
  };
  return isOutside ? act : (call: Call) => transaction(() => act(call));
}

function subjectOf({ name, title, titulo, key, protocol, id }: Fields): string {
  const label = [name, title, titulo, key, protocol].find((text) => typeof text === 'string');
  return label ?? (typeof id === 'number' ? `#${id}` : '');
}

/** No answer shows these, so only the request can tell that one was changed. An empty one changes nothing. */
const secretsIn = (body: Fields = {}): Fields =>
  Object.fromEntries(
    ['password', 'apiKey', 'appSecret', 'clientSecret', 'voiceKey'].map((name) => [
      name,
      body[name] || undefined,
    ]),
  );
