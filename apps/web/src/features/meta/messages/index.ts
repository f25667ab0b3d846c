import type { Message } from '@balcao/contracts';
import { lazy } from 'react';

export const socialHeading = {
  isFor: ({ details: { linked, commentId, privateReplyTo, afterComment, isStandby } }: Message) =>
    Boolean(linked ?? commentId ?? privateReplyTo ?? afterComment ?? isStandby),
  content: lazy(() => import('./Heading.tsx')),
};

/** Its heading shows it, which leaves only the title that a link may have. */
export const linkedBody = {
  isFor: ({ mediaType }: Message) => mediaType === 'story' || mediaType === 'link',
  content: ({ message }: { message: Message }) => message.body,
};
