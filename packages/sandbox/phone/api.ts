import { h } from './dom.ts';
import { t } from './texts.ts';

export const problem = h('p', { className: 'problem', role: 'alert' });

async function request<Answer>(path: string, options?: RequestInit) {
  const response = await fetch(path, options).catch(() => {
    throw new Error(t('unreachable'));
  });
  const body = (await response.json()) as Answer & { error?: string };
  if (!response.ok) throw new Error(body.error);
  return body;
}

export const get = <Answer>(path: string, query: Record<string, string> = {}) =>
  request<Answer>(`${path}?${new URLSearchParams(query)}`);

export const post = (path: string, body: object) =>
  request(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });

export const report = (error: Error) => void (problem.textContent = error.message);

/** Runs what the user asked for, and says so if it fails. */
export function attempt(action: () => unknown) {
  problem.textContent = '';
  Promise.resolve().then(action).catch(report);
}
