import { Button } from '@mui/material';
import { ArrowDown } from 'lucide-react';
import { useState } from 'react';
import { useLiveEvent } from '../../../../client/index.ts';
import { floatingShadow, useDelayed, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';

/** Rendered while the agent reads further up, and counts what arrives meanwhile. */
export function LatestButton({ ticketId, onClick }: { ticketId: number; onClick: () => void }) {
  const t = useTexts(texts);
  const [count, setCount] = useState(0);
  useLiveEvent('appMessage', ({ action, message }) => {
    if (action === 'create' && message.ticketId === ticketId) setCount((before) => before + 1);
  });
  // The thread leaves its end for a moment whenever it grows.
  if (!useDelayed(true, 300, false)) return null;
  return (
    <Button
      startIcon={<ArrowDown />}
      onClick={onClick}
      sx={{
        position: 'absolute',
        bottom: 12,
        left: '50%',
        translate: '-50%',
        borderRadius: '22px',
        boxShadow: floatingShadow,
        ...(count > 0 && { color: 'primary.main' }),
      }}
    >
      {count === 0 ? t('toLatest') : t(count === 1 ? 'oneNew' : 'manyNew', { count })}
    </Button>
  );
}
