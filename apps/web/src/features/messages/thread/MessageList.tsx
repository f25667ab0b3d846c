import { Ack, type Ticket } from '@balcao/contracts';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Virtuoso, type VirtuosoHandle } from 'react-virtuoso';
import { useTexts } from '../../../ui/index.ts';
import { isUnsent } from '../outbox.ts';
import { texts } from '../texts.ts';
import { LatestButton } from './LatestButton.tsx';
import { END, FOLLOW_DISTANCE, openingPlace, rememberPlace } from './readingPlace.ts';
import { Row } from './Row.tsx';
import type { ThreadRow } from './threadRows.ts';
import { useFirstIndex } from './useFirstIndex.ts';

interface Props {
  ticket: Ticket;
  rows: ThreadRow[];
  unread: number;
  /** Absent while there is nothing older to ask for. */
  loadOlder?: () => void;
}

export function MessageList({ ticket, rows, unread, loadOlder }: Props) {
  const t = useTexts(texts);
  const list = useRef<VirtuosoHandle>(null);
  const [opening] = useState(() => {
    const incoming = rows.filter(({ message }) => !message.fromMe && message.ticketId === ticket.id);
    const unreadKey = unread > 0 ? incoming.slice(-unread)[0]?.key : undefined;
    return { unreadKey, place: openingPlace(ticket.id, rows, unreadKey) };
  });
  const [atEnd, setAtEnd] = useState(true);

  const firstIndex = useFirstIndex(rows);
  const [topIndex, setTopIndex] = useState(Infinity);
  const nearTop = topIndex <= firstIndex;
  useEffect(() => {
    if (nearTop) loadOlder?.();
  }, [nearTop, loadOlder]);

  const toEnd = () => list.current?.scrollToIndex(END);
  const ownReply = rows.findLast(({ message }) => isUnsent(message) && !message.error)?.key;
  useEffect(() => {
    if (ownReply) list.current?.scrollToIndex(END);
  }, [ownReply]);

  // A failure makes its row taller, which alone is not followed.
  const lastFailure = rows.findLast(({ message }) => message.ack === Ack.failed)?.key;
  const shownFailure = useRef(lastFailure);
  const stayAtEnd = useEffectEvent(() => atEnd && toEnd());
  useEffect(() => {
    if (lastFailure !== shownFailure.current) stayAtEnd();
    shownFailure.current = lastFailure;
  }, [lastFailure]);

  return (
    <>
      <Virtuoso
        ref={list}
        role="region"
        aria-label={t('thread')}
        style={{ outlineOffset: -2 }}
        data={rows}
        computeItemKey={(_index, row) => row.key}
        itemContent={(_index, row) => (
          <Row row={row} firstUnread={row.key === opening.unreadKey} inGroupChat={ticket.isGroup} />
        )}
        firstItemIndex={firstIndex}
        initialTopMostItemIndex={opening.place}
        increaseViewportBy={{ top: 400, bottom: 200 }}
        alignToBottom
        skipAnimationFrameInResizeObserver
        followOutput
        atBottomThreshold={FOLLOW_DISTANCE}
        atBottomStateChange={setAtEnd}
        rangeChanged={({ startIndex }) => setTopIndex(startIndex)}
        onScroll={({ currentTarget }) => rememberPlace(ticket.id, currentTarget)}
      />
      {!atEnd && <LatestButton ticketId={ticket.id} onClick={toEnd} />}
    </>
  );
}
