import type { Abilities, ChannelName } from '@balcao/contracts';
import { abilitiesOf } from '../../channels/connections/index.ts';
import type { MessageContent } from '../../channels/transport/index.ts';
import { prepared, query, sql } from '../../infra/database/index.ts';

type Limits = Pick<Abilities, 'maxTextLength' | 'maxCaptionLength' | 'countsBytes'>;

/** Every channel takes a text of so many bytes, so most messages need no look-up. */
const FITS_ANYWHERE = 1000;

/** The texts that must go ahead of a message, and what is left of it, for its connection to take them all. */
export async function fitToChannel<Content extends MessageContent>(
  connectionId: number | null,
  content: Content,
): Promise<{ ahead: string[]; last: Content }> {
  const { mediaType, body, details } = content;
  const mayNotFit = details?.media
    ? body !== ''
    : mediaType === 'chat' && Buffer.byteLength(body) > FITS_ANYWHERE;
  const [connection] =
    mayNotFit && !details?.template
      ? await query<{ channel: ChannelName }>(
          prepared(sql`SELECT channel FROM connections WHERE id = ${connectionId}`),
        )
      : [];
  return connection ? fitted(content, abilitiesOf(connection.channel)) : { ahead: [], last: content };
}

function fitted<Content extends MessageContent>(content: Content, limits: Limits) {
  const { body, details } = content;
  if (details?.media) {
    const fits = lengthOf(body, limits) <= (limits.maxCaptionLength ?? Infinity);
    return fits
      ? { ahead: [], last: content }
      : { ahead: splitToFit(body, limits), last: { ...content, body: '' } };
  }
  const ahead = splitToFit(body, limits);
  if (ahead.length === 1) return { ahead: [], last: content };
  // Its buttons would come under the whole text again. The choices are in the text too.
  const last = { ...content, body: ahead.pop() ?? '', details: { ...details, menu: undefined } };
  return { ahead, last };
}

const lengthOf = (text: string, { countsBytes }: Limits) =>
  countsBytes ? Buffer.byteLength(text) : text.length;

/** The places to cut, best first: after a paragraph, a line, a sentence or a word. */
const GAPS = [/^[^]*\n\s*\n/, /^[^]*\n/, /^[^]*[.!?] /, /^[^]*\s/];

const letters = new Intl.Segmenter();

export function splitToFit(text: string, limits: Limits): string[] {
  const most = limits.maxTextLength ?? Infinity;
  const parts: string[] = [];
  let rest = text;
  while (lengthOf(rest, limits) > most) {
    const reach = startWithin(rest, most, limits);
    const gaps = GAPS.map((gap) => gap.exec(reach)?.[0] ?? '');
    const part = gaps.find(({ length }) => length > reach.length / 2) ?? (gaps.at(-1) || reach);
    parts.push(part.trim());
    rest = rest.slice(part.length).trimStart();
  }
  return [...parts, rest].filter(Boolean);
}

/** It ends between letters, unless one letter with its marks is longer than the limit. */
function startWithin(text: string, most: number, limits: Limits): string {
  const window = text.slice(0, most).replace(/\p{Surrogate}$/u, '');
  const end = limits.countsBytes
    ? new TextEncoder().encodeInto(window, new Uint8Array(most)).read
    : window.length;
  return text.slice(0, letters.segment(text.slice(0, end + 2)).containing(end)?.index || end);
}
