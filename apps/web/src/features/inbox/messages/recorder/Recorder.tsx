import { Box, Button, Stack, Typography } from '@mui/material';
import { SendHorizontal, Trash2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { ActionIcon, touch, useTexts } from '../../../../ui/index.ts';
import { writePlayTime } from '../content/writeMedia.ts';
import type { Reply } from '../outbox/unsent.ts';
import { startRecording, type Recording } from './startRecording.ts';
import { texts } from './texts.ts';

const FEWEST_BYTES = 10_000;
const TICK_MS = 100;
const BARS = 60;

function problemOf({ name }: Error): keyof typeof texts {
  if (!isSecureContext) return 'needsHttps';
  if (name === 'NotAllowedError') return 'notAllowed';
  return name === 'NotFoundError' ? 'noMicrophone' : 'failed';
}

interface Props {
  /** Called again and again while the microphone is on. */
  onRecording: () => void;
  onSend: (voice: Reply) => void;
  onEnd: (problem?: string) => void;
  /** The ticket was left with the recording neither sent nor discarded. */
  onCutOff: (file: File) => void;
}

/** Records from the moment it appears, over the text box. */
export default function Recorder({ onRecording, onSend, onEnd, onCutOff }: Props) {
  const t = useTexts(texts);
  const [recording, setRecording] = useState<Recording>();
  const [isSending, setIsSending] = useState(false);
  const [{ seconds, levels }, setMeter] = useState({ seconds: 0, levels: [] as number[] });

  const isSettled = useRef(false);
  const keep = useEffectEvent(
    (file: File) => !isSettled.current && file.size >= FEWEST_BYTES && onCutOff(file),
  );
  const fail = useEffectEvent((error: Error) => onEnd(t(problemOf(error))));
  useEffect(() => {
    const starting = startRecording();
    starting.then(setRecording, (error: Error) => fail(error));
    return () =>
      void starting.then(
        ({ finish }) => finish().then(keep),
        () => undefined,
      );
  }, []);

  const tick = useEffectEvent((present: Recording) => {
    setMeter({ seconds: present.seconds(), levels: [...levels, present.level()].slice(-BARS) });
    onRecording();
  });
  useEffect(() => {
    if (!recording) return;
    const timer = setInterval(() => tick(recording), TICK_MS);
    return () => clearInterval(timer);
  }, [recording]);

  function discard() {
    isSettled.current = true;
    onEnd();
  }

  async function send() {
    if (!recording || isSending) return;
    setIsSending(true);
    isSettled.current = true;
    const file = await recording.finish();
    if (file.size < FEWEST_BYTES) return onEnd(t('tooShort'));
    onSend({ file, seconds: recording.seconds() });
    onEnd();
  }

  return (
    <Stack
      direction="row"
      role="group"
      aria-label={t('recording')}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        discard();
      }}
      sx={{ position: 'absolute', inset: 0, alignItems: 'center', gap: 2, px: 3 }}
    >
      <ActionIcon label={t('discard')} icon={Trash2} onClick={discard} />
      {recording ? (
        <>
          <Box sx={{ width: 8, height: 8, flexShrink: 0, borderRadius: '50%', bgcolor: 'error.main' }} />
          <Typography
            role="timer"
            variant="subtitle1"
            component="span"
            sx={{ fontVariantNumeric: 'tabular-nums' }}
          >
            {writePlayTime(seconds)}
          </Typography>
        </>
      ) : (
        <Typography color="textSecondary">{t('asking')}</Typography>
      )}
      <Stack
        direction="row"
        sx={{
          flex: 1,
          alignItems: 'center',
          justifyContent: 'flex-end',
          gap: '2px',
          overflow: 'hidden',
          '& > *': { width: 3, flexShrink: 0, borderRadius: 1, bgcolor: 'control.border' },
        }}
      >
        {levels.map((level, index) => (
          <span key={index} style={{ height: 3 + level * 25 }} />
        ))}
      </Stack>
      <Button
        variant="contained"
        autoFocus
        aria-label={t('send')}
        onClick={send}
        sx={{ px: 2, [touch]: { width: 44 } }}
      >
        <SendHorizontal />
      </Button>
    </Stack>
  );
}
