import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useStore } from '../../../client/index.ts';
import { useTexts, type Texts } from '../../../ui/index.ts';
import { isWriting, presences } from './presences.ts';

const texts = {
  viewing: { pt: '{name} está vendo', en: '{name} is viewing', es: '{name} está viendo' },
  typing: { pt: '{name} está digitando…', en: '{name} is typing…', es: '{name} está escribiendo…' },
  recording: {
    pt: '{name} está gravando áudio…',
    en: '{name} is recording audio…',
    es: '{name} está grabando audio…',
  },
  customerTyping: { pt: 'digitando…', en: 'typing…', es: 'escribiendo…' },
  customerRecording: { pt: 'gravando áudio…', en: 'recording audio…', es: 'grabando audio…' },
} satisfies Texts;

/** What the customer and colleagues are doing in a ticket, inline. With nobody there, its children. */
export function PresenceLine({ ticketId, children }: { ticketId: number; children?: ReactNode }) {
  const t = useTexts(texts);
  const present = useStore(presences)
    .filter((presence) => presence.ticketId === ticketId)
    .sort((a, b) => Number(isWriting(b.activity)) - Number(isWriting(a.activity)));
  if (present.length === 0) return children;

  const phrases = present.map(({ user, activity }) => {
    if (!user) return t(activity === 'recording' ? 'customerRecording' : 'customerTyping');
    return t(activity === 'gone' ? 'viewing' : activity, { name: user.name });
  });
  return (
    <Typography variant="caption" color="primary" sx={{ fontWeight: 500 }}>
      {phrases.join(' · ')}
    </Typography>
  );
}
