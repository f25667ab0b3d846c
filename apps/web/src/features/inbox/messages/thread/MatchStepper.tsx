import { Paper } from '@mui/material';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { ActionIcon, floatingShadow, useTexts, type Texts } from '../../../../ui/index.ts';

const texts = {
  place: {
    pt: 'Resultado {place} de {count}',
    en: 'Match {place} of {count}',
    es: 'Resultado {place} de {count}',
  },
  earlier: { pt: 'Resultado anterior', en: 'Earlier match', es: 'Resultado anterior' },
  later: { pt: 'Resultado seguinte', en: 'Later match', es: 'Resultado siguiente' },
} satisfies Texts;

/** Steps through the messages that a search found, newest first. */
export default function MatchStepper({ ids, onStep }: { ids: number[]; onStep: (id: number) => void }) {
  const t = useTexts(texts);
  const [index, setIndex] = useState(0);
  function step(by: number) {
    const next = (index + by + ids.length) % ids.length;
    setIndex(next);
    onStep(ids[next] ?? 0);
  }
  return (
    <Paper
      variant="outlined"
      sx={{
        position: 'absolute',
        top: 8,
        right: 16,
        display: 'flex',
        alignItems: 'center',
        pl: 3,
        borderRadius: '10px',
        boxShadow: floatingShadow,
      }}
    >
      <span role="status">{t('place', { place: index + 1, count: ids.length })}</span>
      <ActionIcon label={t('earlier')} icon={ChevronUp} onClick={() => step(1)} />
      <ActionIcon label={t('later')} icon={ChevronDown} onClick={() => step(-1)} />
    </Paper>
  );
}
