export class Refusal extends Error {
  readonly code: string;
  readonly field?: string;

  constructor({
    error,
    message,
    fields = {},
  }: {
    error: string;
    message: string;
    fields?: Record<string, string>;
  }) {
    // A field's own message does not name it as the API does.
    super(Object.values(fields)[0] ?? message);
    this.code = error;
    this.field = Object.keys(fields)[0];
  }
}

/** Fails with a `Refusal` where trying again would not help. */
export async function request<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(url, { credentials: 'omit', ...init });
  if (response.ok) return (await response.json()) as Answer;
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  // A proxy refuses with a page.
  const body: unknown = await response.json().catch(() => ({ error: '', message: '' }));
  throw new Refusal(body as ConstructorParameters<typeof Refusal>[0]);
}

export const posting = (body: object, headers: Record<string, string> = {}): RequestInit => ({
  method: 'POST',
  headers: { 'Content-Type': 'application/json', ...headers },
  body: JSON.stringify(body),
});

/** Through a dropped network or a restart of the server. */
export async function insistOn<Answer>(attempt: () => Promise<Answer>, tries = Infinity): Promise<Answer> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal || failures >= tries) throw error;
      await new Promise((resolve) => setTimeout(resolve, Math.min(500 * 2 ** failures, 10_000)));
    }
  }
}
