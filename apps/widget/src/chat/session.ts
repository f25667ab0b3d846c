import type { VisitorForm, VisitorSession } from '@balcao/contracts';
import type { Start } from '../protocol.ts';
import { insistOn, posting, Refusal, request } from '../request.ts';
import { tellPage } from './page.ts';
import { change, state } from './state.ts';

const key = location.pathname.split('/').at(-1);
let isSignedIn = false;

export const headers = (): Record<string, string> => ({
  'Accept-Language': state.language,
  Authorization: `Bearer ${state.session?.token}`,
});

async function renew(body: { token?: string; form?: VisitorForm }): Promise<void> {
  const session = await request<VisitorSession>(
    `/api/site-chats/${key}/session`,
    posting(body, { 'Accept-Language': state.language }),
  );
  for (const [scheme, { main, tint }] of Object.entries(session.accents ?? {})) {
    document.documentElement.style.setProperty(`--${scheme}-accent`, main);
    document.documentElement.style.setProperty(`--${scheme}-tint`, tint);
  }
  change({ session });
  if (!isSignedIn) tellPage({ type: 'token', token: session.token });
}

/** An anonymous visitor whose token has run out is simply a new one. */
export function startSession(start: Start): Promise<void> {
  ({ isSignedIn } = start);
  return insistOn(() => renew({ token: start.token })).catch((error: unknown) => {
    if (isSignedIn || !(error instanceof Refusal && error.code === 'ERR_VISITOR_SESSION')) throw error;
    return insistOn(() => renew({}));
  });
}

export const submitForm = (form: VisitorForm): Promise<void> => renew({ token: state.session?.token, form });
