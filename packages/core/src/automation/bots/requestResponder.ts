import {
  readFieldValue,
  replaceVariables,
  variableKey,
  writeFieldValue,
  type Language,
  type StepOf,
} from '@balcao/contracts';
import { storableText } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError, ExternalRefusal, guardedFetch } from '../../infra/http/index.ts';
import { config } from '../../infra/runtime/index.ts';
import type { FlowVariables } from '../engine/index.ts';
import { readFlowSecret } from '../flows/index.ts';
import type { Question, Responder } from './responders.ts';

type Request = { step: StepOf<'request'>; variables: FlowVariables };

const LONGEST_VALUE = 2000;
const MOST_BYTES = 1_000_000;

/** Each value is escaped for its place, so that what a customer wrote stays a value. */
function fillerOf({ customer, ticket }: Question, variables: FlowVariables) {
  const { name, number, email = '', fields } = customer;
  const all = {
    ...fields,
    // A program wants 1500.5 and 2027-03-26, and not what a customer would read.
    ...Object.fromEntries(Object.entries(variables).map(([key, { value }]) => [key, String(value)])),
    name,
    nome: name,
    firstname: name.split(' ')[0],
    numero: number,
    email,
    protocol: ticket?.protocol,
  };
  const values = new Map(Object.entries(all).map(([key, value]) => [variableKey(key), value]));
  return (text: string, escape: (value: string, written: string) => string) =>
    text.replace(/\{\{[^{}]*\}\}/g, (written) =>
      escape(
        replaceVariables(written, ({ key, fallback }) => values.get(key) || fallback || '').toWellFormed(),
        written,
      ),
    );
}

/** Without it, `/orders?phone=` may answer with everybody's. Alone between slashes, "." and ".." would lead to another path. */
function inAddress(value: string, variable: string): string {
  if (/^\.{0,2}$/.test(value)) throw new AppError('ERR_REQUEST_LACKS_VALUE', { values: { variable } });
  return encodeURIComponent(value);
}

const inJson = (value: string) => JSON.stringify(value).slice(1, -1);

function partOf(answer: unknown, path: string): unknown {
  let part = answer;
  for (const key of path
    .replace(/^\$/, '')
    .split(/[.[\]]/)
    .filter(Boolean))
    part =
      part && typeof part === 'object' && Object.hasOwn(part, key)
        ? (part as Record<string, unknown>)[key]
        : undefined;
  return part;
}

/** Nothing, if the answer lacks one of the parts: the next message would have a hole. */
function variablesFrom(
  answer: unknown,
  { mappings }: StepOf<'request'>,
  language: Language,
): FlowVariables | undefined {
  const variables: FlowVariables = {};
  for (const { path, key, type } of mappings) {
    const part = partOf(answer, path);
    if (part === '') return undefined;
    if (typeof part !== 'string' && typeof part !== 'number' && typeof part !== 'boolean') return undefined;
    const written = storableText(String(part).slice(0, type === 'date' ? 10 : LONGEST_VALUE));
    const number = type === 'money' ? Number(part).toFixed(2) : Number(part);
    const value = readFieldValue({ type }, typeof part === 'number' && type !== 'text' ? number : written);
    if (value === undefined) return undefined;
    variables[key] = { type, value, text: writeFieldValue({ type }, value, language) };
  }
  return variables;
}

/** A flow's request step. It may order something, so it is never made twice. */
export const requestResponder: Responder = {
  isRepeatable: false,
  async answer(question) {
    const { step, variables } = question.session as Request;
    const fill = fillerOf(question, variables);
    const url = URL.parse(fill(step.url.trim(), inAddress));
    if (!url) throw new ExternalError('ERR_OUTSIDE_ADDRESS');
    const hasBody = step.method !== 'GET' && step.body.trim() !== '';
    const headers = new Headers({
      accept: 'application/json',
      ...(hasBody && { 'content-type': 'application/json' }),
    });
    for (const { place, name, id } of step.secrets)
      (place === 'header' ? headers : url.searchParams).set(
        name,
        await readFlowSecret(question.actor, id, url.href),
      );

    const response = await guardedFetch({ timeLimit: config().INTEGRATION_TIMEOUT_MS, maxBytes: MOST_BYTES })(
      url,
      {
        method: step.method,
        headers,
        body: hasBody ? fill(step.body, inJson) : undefined,
        // The secrets would follow it to another server.
        redirect: 'manual',
        signal: question.signal,
      },
    );
    if (!response.ok) throw new ExternalRefusal(url.host, { status: response.status, body: undefined });
    const session = variablesFrom(await response.json().catch(() => undefined), step, question.language);
    if (!session) throw new ExternalError('ERR_OUTSIDE_NONSENSE', { host: url.host });
    return { replies: [], session };
  },
};
