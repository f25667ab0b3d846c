import type { Message } from '../messages/index.ts';

/** A message as a model can read it. */
export function wordsOf({ mediaType, body, details }: Message): string {
  if (mediaType === 'chat') return body;
  const kind = mediaType === 'application' ? 'document' : mediaType;
  return details.transcript || `[${kind}] ${body}`.trim();
}
