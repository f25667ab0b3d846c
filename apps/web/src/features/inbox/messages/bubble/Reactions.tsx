import type { Message } from '@balcao/contracts';
import { styled } from '@mui/material';
import { color, hairline, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { fontWithEmoji } from './parts.ts';

const Chips = styled('div')({
  position: 'relative',
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  fontFamily: fontWithEmoji,
  margin: '-5px 8px 2px',
  '& > *': {
    padding: '1px 6px',
    border: hairline,
    borderRadius: 12,
    backgroundColor: color('background.paper'),
  },
  '& > [data-own=true]': { borderColor: color('primary.main') },
});

export function Reactions({ reactions }: Pick<Message, 'reactions'>) {
  const t = useTexts(texts);
  return (
    <Chips>
      {[...new Set(reactions.map(({ emoji }) => emoji))].map((emoji) => {
        const alike = reactions.filter((reaction) => reaction.emoji === emoji);
        const names = alike.map(({ fromMe, name }) => (fromMe ? t('us') : name || t('customer'))).join(', ');
        return (
          <span
            key={emoji}
            role="img"
            aria-label={`${emoji} ${names}`}
            title={names}
            data-own={alike.some(({ fromMe }) => fromMe)}
          >
            {emoji}
            {alike.length > 1 && ` ${alike.length}`}
          </span>
        );
      })}
    </Chips>
  );
}
