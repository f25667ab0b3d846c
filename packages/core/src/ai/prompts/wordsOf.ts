import type { Message } from '../../inbox/messages/index.ts';

/** A message as a model can read it. */
export function wordsOf({
  mediaType,
  body,
  details,
}: Pick<Message, 'mediaType' | 'body' | 'details'>): string {
  if (mediaType === 'chat') return body;
  const kind = mediaType === 'application' ? 'document' : mediaType;
  return details.transcript || `[${kind}] ${body}`.trim();
}
