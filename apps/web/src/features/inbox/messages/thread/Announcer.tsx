import { Box } from '@mui/material';
import { useState } from 'react';
import { useLiveEvent } from '../../../../client/index.ts';
import { visuallyHidden } from '../../../../ui/index.ts';
import { usePreviewText } from '../MessagePreview.tsx';

/** Reads out what arrives, and never history. */
export function Announcer({ ticketId }: { ticketId: number }) {
  const gistOf = usePreviewText();
  const [latest, setLatest] = useState('');
  useLiveEvent('appMessage', ({ action, message }) => {
    if (action === 'create' && message.ticketId === ticketId && !message.fromMe)
      setLatest(gistOf({ mediaType: message.mediaType, text: message.body }));
  });
  return (
    <Box aria-live="polite" sx={visuallyHidden}>
      {latest}
    </Box>
  );
}
