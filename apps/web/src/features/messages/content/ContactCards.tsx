import type { Message } from '@balcao/contracts';
import { Link as TextLink, Stack } from '@mui/material';
import { UserRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useTexts } from '../../../ui/index.ts';
import { writeNumber } from '../../contacts/index.ts';
import { Card } from './Card.tsx';
import { texts } from './texts.ts';

export function ContactCards({ message }: { message: Message }) {
  const t = useTexts(texts);
  return message.details.cards?.map(({ name, numbers }, index) => (
    <Card
      key={index}
      icon={<UserRound />}
      title={name}
      detail={[...new Set(numbers)].map((number) => (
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
    />
  ));
}
