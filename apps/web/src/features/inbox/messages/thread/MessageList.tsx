import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Virtuoso, type VirtuosoHandle } from 'react-virtuoso';
import { useUser } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { isUnsent } from '../outbox/unsent.ts';
import { texts } from '../texts.ts';
import { LatestButton } from './LatestButton.tsx';
import { END, FOLLOW_DISTANCE, openingPlace, rememberPlace, scrollToPlace } from './readingPlace.ts';
import { Row } from './Row.tsx';
import type { ThreadRow } from './threadRows.ts';
import { useFirstIndex } from './useFirstIndex.ts';
import type { Jump } from './useJump.ts';
import { SHORT_THREAD, useLatestFirst } from './useLatestFirst.ts';
import { useScrollOnNewMessage } from './useScrollOnNewMessage.ts';
import { useStayAtEnd } from './useStayAtEnd.ts';

interface Props {
  ticketId: number;
  rows: ThreadRow[];
  unread: number;
  jump?: Jump;
  /** Absent while there is nothing older to ask for. */
  loadOlder?: () => void;
}

export function MessageList({ ticketId, rows: loaded, unread, jump, loadOlder }: Props) {
  const t = useTexts(texts);
  const me = useUser();
  const list = useRef<VirtuosoHandle>(null);
  const [scroller, setScroller] = useState<HTMLElement>();
  const [unreadKey] = useState(() => {
    const incoming = loaded.filter(({ message }) => message?.ticketId === ticketId && !message.fromMe);
    return unread > 0 ? incoming.slice(-unread)[0]?.key : undefined;
  });
  const { rows, showEarlier } = useLatestFirst(loaded, () => {
    if (jump) return 0;
    const { index } = openingPlace(ticketId, loaded, unreadKey);
    return index === 'LAST' ? Infinity : index;
  });
  const [opening, setOpening] = useState(() => ({ turn: 0, place: openingPlace(ticketId, rows, unreadKey) }));
  // Asked to open at a row, the list stays blank for a quarter of a second while it measures and scrolls.
  const [shortLength] = useState(rows.length <= SHORT_THREAD ? rows.length : 0);
  const isDrawnWhole = shortLength > 0 && opening.turn === 0;
  useLayoutEffect(() => {
    if (scroller && isDrawnWhole) scrollToPlace(scroller, opening.place);
  }, [scroller, isDrawnWhole, opening]);
  // Unknown until the list has measured. Following before then would carry it from its opening place.
  const [atEnd, setAtEnd] = useState<boolean>();
  const end = useStayAtEnd(scroller, opening.place === END);

  const firstIndex = useFirstIndex(rows);
  const [topIndex, setTopIndex] = useState(isDrawnWhole ? firstIndex : Infinity);
  // Rows added above before any has been measured would push the others down.
  const [isMeasured, setIsMeasured] = useState(false);
  if (jump && isMeasured) showEarlier?.();
  const nearTop = isMeasured && topIndex <= firstIndex;
  const goFurther = showEarlier ?? loadOlder;
  useEffect(() => {
    if (nearTop) goFurther?.();
  }, [nearTop, goFurther]);

  // Follows what the agent has just written, wherever they were reading.
  const last = rows.at(-1);
  const isOwn = last?.message ? isUnsent(last.message) : last?.entry.actor?.id === me.id;
  const ownKey = isOwn ? last?.key : undefined;
  const followedKey = useRef(ownKey);
  useEffect(() => {
    if (ownKey && ownKey !== followedKey.current) list.current?.scrollToIndex(END);
    followedKey.current = ownKey ?? followedKey.current;
  }, [ownKey]);

  const hasArrived = useScrollOnNewMessage(jump, scroller, ({ messageId }) => {
    const index = rows.findIndex(({ message }) => message?.id === messageId);
    const place = { index, align: 'center' } as const;
    end.leave();
    if (scroller?.querySelector(`[data-row="${CSS.escape(rows[index]?.key ?? '')}"]`))
      list.current?.scrollToIndex(place);
    // Across rows that were never measured, only a list that opens there arrives exactly.
    else setOpening(({ turn }) => ({ turn: turn + 1, place }));
  });
  useEffect(() => {
    if (opening.turn > 0 && document.activeElement === document.body) scroller?.focus();
  }, [opening, scroller]);

  return (
    <>
      <Virtuoso
        key={opening.turn}
        ref={list}
        scrollerRef={(element) => element instanceof HTMLElement && setScroller(element)}
        role="region"
        aria-label={t('thread')}
        style={{ outlineOffset: -2, overflowX: 'hidden' }}
        data={rows}
        computeItemKey={(_index, row) => row.key}
        itemContent={(_index, row) => (
          <Row
            row={row}
            firstUnread={row.key === unreadKey}
            sought={jump && row.message?.id === jump.messageId ? (hasArrived ? 'earlier' : 'now') : undefined}
          />
        )}
        firstItemIndex={firstIndex}
        {...(isDrawnWhole ? { initialItemCount: shortLength } : { initialTopMostItemIndex: opening.place })}
        increaseViewportBy={{ top: 400, bottom: 200 }}
        alignToBottom
        skipAnimationFrameInResizeObserver
        followOutput={atEnd ?? opening.place === END}
        atBottomThreshold={FOLLOW_DISTANCE}
        atBottomStateChange={setAtEnd}
        totalListHeightChanged={(height) => {
          setIsMeasured(height > 0);
          end.onHeightChange();
        }}
        rangeChanged={({ startIndex }) => setTopIndex(startIndex)}
        onScroll={({ currentTarget }) => rememberPlace(ticketId, currentTarget)}
      />
      {atEnd === false && (
        <LatestButton ticketId={ticketId} onClick={() => list.current?.scrollToIndex(END)} />
      )}
    </>
  );
}
