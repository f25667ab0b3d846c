import type { Message } from '@balcao/contracts';
import { CircularProgress, styled } from '@mui/material';
import { MicOff, Pause, Play } from 'lucide-react';
import { useSyncExternalStore, type CSSProperties } from 'react';
import { useLanguage, useStore } from '../../../../client/index.ts';
import { color, useTexts } from '../../../../ui/index.ts';
import { metadata, RowButton } from '../bubble/parts.ts';
import { Document } from './Document.tsx';
import { IDLE, nextSpeed, playback, playsOgg, seek, speed, togglePlayback } from './playback.ts';
import { texts } from './texts.ts';
import { writePlayTime } from './writeMedia.ts';

const Player = styled('div')({
  display: 'flex',
  alignItems: 'center',
  gap: 8,
  margin: '2px -4px 0',
  '& > span': { ...metadata, fontVariantNumeric: 'tabular-nums' },
});

const thumb = {
  appearance: 'none',
  width: 12,
  height: 12,
  border: 0,
  borderRadius: '50%',
  backgroundColor: color('primary.main'),
} as const;

const Track = styled('input')({
  appearance: 'none',
  flex: 1,
  minWidth: 0,
  height: 28,
  margin: 0,
  cursor: 'pointer',
  background: `linear-gradient(to right, ${color('primary.main')} var(--heard), ${color('control.border')} 0) center / 100% 3px no-repeat`,
  '&::-webkit-slider-thumb': thumb,
  '&::-moz-range-thumb': thumb,
});

const PlayButton = styled(RowButton)({
  width: 32,
  height: 32,
  borderRadius: '50%',
  '&, &:hover': { color: color('primary.contrastText'), backgroundColor: color('primary.main') },
  '&:disabled': { color: color('text.secondary'), background: 'none', cursor: 'auto' },
});

const SpeedButton = styled(RowButton)({ width: 38, fontSize: 12, fontWeight: 600 });

export function AudioPlayer({ message }: { message: Message }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { mediaUrl, mediaFallbackUrl, details, failure } = message;
  const url = playsOgg ? mediaUrl : (mediaFallbackUrl ?? mediaUrl);
  const own = useSyncExternalStore(playback.subscribe, () =>
    playback.get().url === url ? playback.get() : IDLE,
  );
  const rate = `${useStore(speed).toLocaleString(language)}×`;
  const { isPlaying, position, duration = details.media?.seconds ?? 0 } = own;
  const Icon = isPlaying ? Pause : Play;

  if (own.hasFailed) return <Document message={message} />;
  if (!url) {
    return (
      <Player data-card>
        <PlayButton disabled aria-label={t('play')}>
          {failure ? <MicOff /> : <CircularProgress size={16} color="inherit" aria-hidden />}
        </PlayButton>
        <span>{t(failure ? 'notDownloaded' : 'downloading')}</span>
      </Player>
    );
  }
  return (
    <Player data-card>
      <PlayButton aria-label={t(isPlaying ? 'pause' : 'play')} onClick={() => togglePlayback(url)}>
        <Icon fill="currentColor" />
      </PlayButton>
      <Track
        style={{ '--heard': `${(100 * position) / (duration || 1)}%` } as CSSProperties}
        type="range"
        aria-label={t('position')}
        aria-valuetext={writePlayTime(position)}
        max={duration}
        step="any"
        value={position}
        onChange={(event) => seek(url, event.target.valueAsNumber)}
      />
      <span>{writePlayTime(position || Math.round(duration))}</span>
      <SpeedButton aria-label={t('speed', { rate })} onClick={nextSpeed}>
        {rate}
      </SpeedButton>
    </Player>
  );
}
