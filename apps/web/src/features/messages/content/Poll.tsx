import type { Message } from '@balcao/contracts';
import { styled } from '@mui/material';
import { ChartBar } from 'lucide-react';
import { useTexts } from '../../../ui/index.ts';
import { kindTexts } from '../MessageGist.tsx';
import { Card } from './Card.tsx';

const Options = styled('ul')({
  margin: 0,
  paddingLeft: 22,
  fontSize: 14,
  lineHeight: '24px',
  listStyle: 'circle',
  overflowWrap: 'anywhere',
});

export function Poll({ message: { body, details } }: { message: Message }) {
  const kinds = useTexts(kindTexts);
  return (
    <>
      <Card icon={<ChartBar />} title={body} detail={kinds('poll')} />
      <Options>
        {details.poll?.options.map((option, index) => (
          <li key={index}>{option}</li>
        ))}
      </Options>
    </>
  );
}
