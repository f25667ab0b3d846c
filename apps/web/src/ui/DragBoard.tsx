import {
  closestCenter,
  DndContext,
  DragOverlay,
  KeyboardSensor,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useDroppable,
  useSensor,
  useSensors,
  type Announcements,
  type CollisionDetection,
  type KeyboardCoordinateGetter,
  type Over,
} from '@dnd-kit/core';
import { Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { color, phone } from './theme/tokens.ts';
import { useTexts, type Texts } from './useTexts.ts';

const texts = {
  instructions: {
    pt: 'Espaço pega o cartão, as setas mudam de coluna, espaço solta e Esc cancela.',
    en: 'Space picks the card up, the arrows change lane, space drops it and Esc cancels.',
    es: 'Espacio toma la tarjeta, las flechas cambian de columna, espacio la suelta y Esc cancela.',
  },
  over: { pt: 'Sobre a coluna {lane}.', en: 'Over the lane {lane}.', es: 'Sobre la columna {lane}.' },
  dropped: {
    pt: 'Solto na coluna {lane}.',
    en: 'Dropped in the lane {lane}.',
    es: 'Soltada en la columna {lane}.',
  },
  cancelled: {
    pt: 'O cartão ficou onde estava.',
    en: 'The card stays where it was.',
    es: 'La tarjeta se queda donde estaba.',
  },
} satisfies Texts;

interface Named {
  id: number | string;
  name: string;
}

/** The `data` of each card's `useDraggable`. */
interface Dragged<Card> {
  card: Card;
  from: Named['id'];
}

interface Props<Card, Lane> {
  lanes: Lane[];
  onMove: (card: Card, to: Lane) => void;
  /** The card while it is being dragged. */
  lifted: (card: Card) => ReactNode;
  children: ReactNode;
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

/** Lanes side by side, between which a mouse, a finger or the keyboard drags cards. */
export function DragBoard<Card, Lane extends Named>({ lanes, onMove, lifted, children }: Props<Card, Lane>) {
  const t = useTexts(texts);
  const [dragged, setDragged] = useState<Dragged<Card>>();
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

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={laneUnder}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t('instructions') } }}
      onDragStart={({ active }) => setDragged(active.data.current as Dragged<Card>)}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ over }) => {
        const lane = laneOf(over);
        if (dragged && lane && lane.id !== dragged.from) onMove(dragged.card, lane);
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
        {children}
      </Stack>
      <DragOverlay dropAnimation={null}>{dragged && lifted(dragged.card)}</DragOverlay>
    </DndContext>
  );
}

export function DropLane({ lane, children }: { lane: Named; children: ReactNode }) {
  const { setNodeRef, isOver } = useDroppable({ id: lane.id });
  return (
    <Stack
      ref={setNodeRef}
      component="section"
      aria-label={lane.name}
      sx={{
        flex: '1 0 min(264px, 78vw)',
        maxWidth: 320,
        minWidth: 0,
        borderRadius: '10px',
        bgcolor: isOver ? 'action.selected' : 'action.hover',
        outline: isOver ? `2px solid ${color('primary.main')}` : undefined,
        outlineOffset: -2,
      }}
    >
      {children}
    </Stack>
  );
}
