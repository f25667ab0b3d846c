import { lazy, Suspense } from 'react';
import { useStore } from '../../../../client/index.ts';
import { isUnsendable, outbox } from './outbox.ts';

const UnsendableList = lazy(() => import('./UnsendableList.tsx'));

/** What the user wrote in tickets that have since left their sight. */
export function UnsendableReplies() {
  const replies = useStore(outbox).filter(isUnsendable);
  return <Suspense>{replies.length > 0 && <UnsendableList replies={replies} />}</Suspense>;
}
