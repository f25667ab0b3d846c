import type { Ticket } from '@balcao/contracts';
import { SquareKanban } from 'lucide-react';
import { DragBoard } from '../../../ui/DragBoard.tsx';
import { EmptyState, toast, toastError, useTexts } from '../../../ui/index.ts';
import { CardFace } from './Card.tsx';
import { moveCard, type Lane } from './cards.ts';
import { LaneColumn } from './LaneColumn.tsx';
import { texts } from './texts.ts';

export function Board({ lanes }: { lanes: Lane[] }) {
  const t = useTexts(texts);

  function move(ticket: Ticket, lane: Lane): void {
    moveCard(ticket, lane).then(() => toast(t(lane.tag ? 'tagAdded' : 'tagRemoved')), toastError);
  }

  return (
    <DragBoard lanes={lanes} onMove={move} lifted={(ticket) => <CardFace ticket={ticket} isLifted />}>
      {lanes.map((lane) => (
        <LaneColumn key={lane.id} lane={lane} lanes={lanes} onMove={move} />
      ))}
      {lanes.length === 1 && (
        <EmptyState icon={<SquareKanban />} title={t('noLanes')} text={t('noLanesText')} />
      )}
    </DragBoard>
  );
}
