import { fillText, MOST_VISITOR_FILE_BYTES, type VisitorMessage } from '@balcao/contracts';
import { insistOn, posting, Refusal, request } from '../request.ts';
import { stored } from '../storage.ts';
import { keep } from './conversation.ts';
import { tellPage } from './page.ts';
import { headers } from './session.ts';
import { change, onChange, state, t, type Unsent } from './state.ts';

/** What is written after a file waits for it. */
const FILE_TRIES = 3;

let isSending = false;
/** The agent is shown the page once, and again when it is another. */
let toldUrl: string | undefined;

/** What was written just before a reload or a click on a link still leaves. A file cannot be kept. */
export function resumeOutbox(): void {
  const kept = stored<Unsent[]>('sessionStorage', `unsent:${state.session?.visitor}`);
  change({ unsent: kept.read() ?? [] });
  onChange(() => kept.write(state.unsent.filter(({ file }) => !file)));
  void sendInOrder();
}

export const isTooLarge = ({ file }: Pick<Unsent, 'file'>): boolean =>
  (file?.size ?? 0) > MOST_VISITOR_FILE_BYTES;

export function send(draft: Omit<Unsent, 'clientId'>): void {
  // `crypto.randomUUID` is missing where the site has no HTTPS.
  const clientId = crypto.getRandomValues(new Uint32Array(3)).join('-');
  const refusal = isTooLarge(draft)
    ? fillText(t('tooLarge'), { size: MOST_VISITOR_FILE_BYTES / 2 ** 20 })
    : undefined;
  change({ unsent: [...state.unsent, { ...draft, clientId, refusal }] });
  void sendInOrder();
}

const setRefusal = ({ clientId }: Unsent, refusal?: string) =>
  change({ unsent: state.unsent.map((each) => (each.clientId === clientId ? { ...each, refusal } : each)) });

export function retry(unsent: Unsent): void {
  setRefusal(unsent);
  void sendInOrder();
}

export const discard = (unsent: Unsent): void =>
  change({ unsent: state.unsent.filter((each) => each !== unsent) });

async function sendInOrder(): Promise<void> {
  const next = state.unsent.find(({ refusal }) => !refusal);
  if (isSending || !next) return;
  isSending = true;
  try {
    keep([await insistOn(() => post(next), next.file && FILE_TRIES)]);
    toldUrl = state.page?.url;
    tellPage({ type: 'wrote' });
  } catch (error) {
    setRefusal(next, (error instanceof Refusal && error.message) || t('notSent'));
  }
  isSending = false;
  await sendInOrder();
}

function post({ clientId, text, isChoice, file }: Unsent): Promise<VisitorMessage> {
  const page = state.page?.url === toldUrl ? undefined : state.page;
  if (!file)
    return request('/api/site-chat/messages', posting({ clientId, text, isChoice, page }, headers()));
  const query = new URLSearchParams({
    clientId,
    name: file.name.slice(-200),
    ...(page && { page: JSON.stringify(page) }),
  });
  return request(`/api/site-chat/files?${query}`, { method: 'POST', headers: headers(), body: file });
}
