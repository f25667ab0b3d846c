import { styled } from '@mui/material';
import { useState, type MouseEvent } from 'react';
import { color, touch, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { bare } from './parts.ts';

const ITEMS_AT_A_TIME = 15;

const TextButton = styled('button')({
  ...bare,
  display: 'block',
  minHeight: 24,
  fontWeight: 500,
  color: color('primary.main'),
  '&:hover': { textDecoration: 'underline' },
  [touch]: { minHeight: 44 },
});

export function ReadMore({ onClick }: { onClick: () => void }) {
  const t = useTexts(texts);
  function click(event: MouseEvent) {
    // A tap on the bubble would open its menu.
    event.stopPropagation();
    onClick();
  }
  return (
    <TextButton type="button" onClick={click}>
      {t('readMore')}
    </TextButton>
  );
}

/** The start of a list whose length the sender chose, and the button that shows more of it. */
export function useFirstItems<Item>(items: readonly Item[] = []) {
  const [count, setCount] = useState(ITEMS_AT_A_TIME);
  const more = items.length > count && <ReadMore onClick={() => setCount(count + 4 * ITEMS_AT_A_TIME)} />;
  return [items.slice(0, count), more] as const;
}
