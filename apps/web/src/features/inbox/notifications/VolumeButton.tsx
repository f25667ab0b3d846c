import { Stack, styled, Typography } from '@mui/material';
import { Volume1, Volume2, VolumeX } from 'lucide-react';
import { useState } from 'react';
import { useStore } from '../../../client/index.ts';
import { ActionIcon, BarPopover, color, useTexts } from '../../../ui/index.ts';
import { chime, setVolume, volume } from './chime.ts';
import { texts } from './texts.ts';

const Slider = styled('input')({
  flex: 1,
  minWidth: 0,
  height: 24,
  margin: 0,
  accentColor: color('primary.main'),
});

export function VolumeButton() {
  const t = useTexts(texts);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const level = useStore(volume);
  const percent = `${Math.round(level * 100)}%`;
  return (
    <>
      <ActionIcon
        label={t('volume')}
        icon={level === 0 ? VolumeX : level < 0.5 ? Volume1 : Volume2}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <BarPopover label={t('volume')} anchor={anchor} width={220} onClose={() => setAnchor(null)}>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 2, p: 3 }}>
          <Slider
            autoFocus
            type="range"
            min={0}
            max={1}
            step={0.1}
            value={level}
            aria-label={t('volume')}
            aria-valuetext={percent}
            onChange={(event) => {
              setVolume(event.target.valueAsNumber);
              chime();
            }}
          />
          <Typography variant="caption" color="textSecondary" sx={{ width: 36, textAlign: 'right' }}>
            {percent}
          </Typography>
        </Stack>
      </BarPopover>
    </>
  );
}
