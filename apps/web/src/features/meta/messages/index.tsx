import type { Message } from '@balcao/contracts';
import { lazy, Suspense } from 'react';

const Heading = lazy(() => import('./Heading.tsx'));

export const socialHeading = {
  isFor: ({ details: { linked, commentId, privateReplyTo, afterComment, isStandby } }: Message) =>
    Boolean(linked ?? commentId ?? privateReplyTo ?? afterComment ?? isStandby),
  // Its room is kept while it loads, or the thread would open in the wrong place.
  content: ({ message }: { message: Message }) => (
    <Suspense fallback={<div style={{ height: message.details.linked ? 228 : 16 }} />}>
      <Heading message={message} />
    </Suspense>
  ),
};

/** Its heading shows it, which leaves only the title that a link may have. */
export const linkedBody = {
  isFor: ({ mediaType }: Message) => mediaType === 'story' || mediaType === 'link',
  content: ({ message }: { message: Message }) => message.body,
};
