import { escapeUTF8 } from 'entities';
import { findMessage } from '../../inbox/messages/index.ts';
import { findVisibleTicket } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { sniffType } from '../../infra/files/index.ts';
import { guardedFetch } from '../../infra/http/index.ts';
import { isEmbeddedPicture, sanitiseMail } from './sanitiseMail.ts';

/** A received mail's `raw`, as JSON. It is sanitised only when shown, so that a better sanitiser covers old mail too. */
export interface OriginalMail {
  html?: string;
  text?: string;
  /** The address of each of its own pictures, by the `cid:` that names it. */
  pictures: Record<string, string>;
}

const REMOTE = { most: 30, maxBytes: 2 ** 20 };

export async function showOriginalMail(actor: UserActor, messageId: number, withRemotePictures = false) {
  const { ticketId, details, raw } = await findMessage(actor, messageId);
  await findVisibleTicket(actor, ticketId);
  if (!details.mail?.hasOriginal || !raw?.length) throw new AppError('ERR_MAIL_NO_ORIGINAL');
  const {
    text = '',
    html = `<pre>${escapeUTF8(text)}</pre>`,
    pictures,
  } = JSON.parse(raw.toString()) as OriginalMail;
  const known = new Map(Object.entries(pictures));
  let shown = await sanitiseMail(html, known);
  if (withRemotePictures) {
    const fetched = await Promise.all(shown.remote.slice(0, REMOTE.most).map(fetchPicture));
    shown = await sanitiseMail(html, new Map([...known, ...fetched.flat()]));
  }
  return { html: shown.html, blockedPictures: shown.remote.length };
}

/** From here, so that the sender learns nothing of the agent's browser. One that fails stays blocked. */
async function fetchPicture(url: string): Promise<[string, string][]> {
  const response = await guardedFetch({ maxBytes: REMOTE.maxBytes })(url).catch(() => undefined);
  if (!response?.ok) return [];
  const bytes = Buffer.from(await response.arrayBuffer());
  const embedded = `data:${await sniffType(bytes)};base64,${bytes.toString('base64')}`;
  return isEmbeddedPicture(embedded) ? [[url, embedded]] : [];
}
