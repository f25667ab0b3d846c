import type { Message } from '../../inbox/messages/index.ts';

/** A message as a model can read it. */
export function wordsOf({
  mediaType,
  body,
  details,
}: Pick<Message, 'mediaType' | 'body' | 'details'>): string {
  if (mediaType === 'chat')
    return details.afterComment ? `[commented on a post: ${details.afterComment}] ${body}` : body;
  const kind = mediaType === 'application' ? 'document' : mediaType;
  return details.transcript || `[${kind}] ${body}`.trim();
}
