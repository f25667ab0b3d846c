import type { Ticket } from '@balcao/contracts';
import {
  closestCenter,
  DndContext,
  DragOverlay,
  KeyboardSensor,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
  type Announcements,
  type CollisionDetection,
  type KeyboardCoordinateGetter,
  type Over,
} from '@dnd-kit/core';
import { Stack } from '@mui/material';
import { SquareKanban } from 'lucide-react';
import { useState } from 'react';
import { EmptyState, phone, toast, toastError, useTexts } from '../../../ui/index.ts';
import { CardFace } from './Card.tsx';
import { moveCard, type Lane, type LaneId } from './cards.ts';
import { LaneColumn } from './LaneColumn.tsx';
import { texts } from './texts.ts';

interface Dragged {
  ticket: Ticket;
  from: LaneId;
}

/** An arrow key takes the card a whole lane, not a few pixels. */
const toNextLane: KeyboardCoordinateGetter = (
  event,
  { context: { droppableRects, collisionRect }, currentCoordinates },
) => {
  if (!event.code.startsWith('Arrow') || !collisionRect) return undefined;
  event.preventDefault();
  const lanes = [...droppableRects.values()].toSorted((a, b) => a.left - b.left);
  const middle = collisionRect.left + collisionRect.width / 2;
  const next =
    event.code === 'ArrowRight'
      ? lanes.find(({ left }) => left > middle)
      : event.code === 'ArrowLeft' && lanes.findLast(({ right }) => right < middle);
  return next ? { ...currentCoordinates, x: next.left + (next.width - collisionRect.width) / 2 } : undefined;
};

const laneUnder: CollisionDetection = (drag) =>
  drag.pointerCoordinates ? pointerWithin(drag) : closestCenter(drag);

export function Board({ lanes }: { lanes: Lane[] }) {
  const t = useTexts(texts);
  const [dragged, setDragged] = useState<Dragged>();
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 4 } }),
    // A finger that moves at once is scrolling.
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
    useSensor(KeyboardSensor, { coordinateGetter: toNextLane, scrollBehavior: 'instant' }),
  );

  const laneOf = (over: Over | null) => lanes.find(({ id }) => id === over?.id);
  const tell = (text: 'over' | 'dropped', lane?: Lane) => lane && t(text, { lane: lane.name });
  const announcements: Announcements = {
    onDragStart: () => undefined,
    onDragOver: ({ over }) => tell('over', laneOf(over)),
    onDragEnd: ({ over }) => tell('dropped', laneOf(over)) ?? t('cancelled'),
    onDragCancel: () => t('cancelled'),
  };

  function move(ticket: Ticket, lane: Lane): void {
    moveCard(ticket, lane).then(() => toast(t(lane.tag ? 'tagAdded' : 'tagRemoved')), toastError);
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={laneUnder}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t('instructions') } }}
      onDragStart={({ active }) => setDragged(active.data.current as Dragged)}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ over }) => {
        const lane = laneOf(over);
        if (dragged && lane && lane.id !== dragged.from) move(dragged.ticket, lane);
        setDragged(undefined);
      }}
    >
      <Stack
        direction="row"
        sx={{
          flex: 1,
          minHeight: 0,
          gap: 3,
          overflowX: 'auto',
          position: 'relative',
          px: 8,
          pb: 6,
          [phone]: { px: 4, pb: 4 },
        }}
      >
        {lanes.map((lane) => (
          <LaneColumn key={lane.id} lane={lane} lanes={lanes} onMove={move} />
        ))}
        {lanes.length === 1 && (
          <EmptyState icon={<SquareKanban />} title={t('noLanes')} text={t('noLanesText')} />
        )}
      </Stack>
      <DragOverlay dropAnimation={null}>
        {dragged && <CardFace ticket={dragged.ticket} isLifted />}
      </DragOverlay>
    </DndContext>
  );
}
