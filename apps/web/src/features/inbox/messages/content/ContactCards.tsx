import type { Message, MessageDetails } from '@balcao/contracts';
import { Link as TextLink, Stack } from '@mui/material';
import { UserRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useTexts, writeNumber } from '../../../../ui/index.ts';
import { useFirstItems } from '../bubble/ReadMore.tsx';
import { Card, shortened } from './Card.tsx';
import { texts } from './texts.ts';

export default function ContactCards({ message }: { message: Message }) {
  const [shown, more] = useFirstItems(message.details.cards);
  return (
    <>
      {shown.map((card, index) => (
        <ContactCard key={index} {...card} />
      ))}
      {more}
    </>
  );
}

function ContactCard({ name, numbers, otherNumbers = [] }: NonNullable<MessageDetails['cards']>[number]) {
  const t = useTexts(texts);
  const [shown, more] = useFirstItems([...new Set(numbers)]);
  return (
    <Card
      icon={<UserRound />}
      title={name}
      detail={
        <>
          {shown.map((number) => (
            <Stack key={number} component="span" direction="row" sx={{ alignItems: 'center', gap: 2 }}>
              {writeNumber(number)}
              <TextLink
                component={Link}
                to={`/tickets?${new URLSearchParams({ new: number, name })}`}
                aria-label={t('chatWith', { name: `${name}, ${writeNumber(number)}` })}
                underline="hover"
                sx={{ ml: 'auto', py: 1, fontWeight: 500, flexShrink: 0 }}
              >
                {t('chat')}
              </TextLink>
            </Stack>
          ))}
          {more}
          {shortened(otherNumbers.join(', '))}
        </>
      }
    />
  );
}
