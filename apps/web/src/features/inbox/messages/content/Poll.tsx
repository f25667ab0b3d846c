import type { Message } from '@balcao/contracts';
import { ChartBar } from 'lucide-react';
import { useTexts } from '../../../../ui/index.ts';
import { kindTexts } from '../MessagePreview.tsx';
import { Card } from './Card.tsx';
import { Votes } from './Votes.tsx';

export default function Poll({ message: { body, details, votes } }: { message: Message }) {
  const kinds = useTexts(kindTexts);
  return (
    <>
      <Card icon={<ChartBar />} title={body} detail={kinds('poll')} />
      <Votes options={details.poll?.options ?? []} votes={votes} />
    </>
  );
}
