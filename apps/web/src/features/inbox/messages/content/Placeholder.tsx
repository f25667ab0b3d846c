import type { Message } from '@balcao/contracts';
import { Stack } from '@mui/material';
import { CircleHelp, Clock, Eye, PhoneMissed, Sticker, VideoOff } from 'lucide-react';
import { useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const icons = {
  ciphertext: Clock,
  voiceCall: PhoneMissed,
  videoCall: VideoOff,
  onlyOnPhone: Eye,
  animatedSticker: Sticker,
  unsupported: CircleHelp,
};

function kindOf({ mediaType, details }: Message): keyof typeof icons {
  if (mediaType === 'ciphertext') return mediaType;
  if (mediaType === 'sticker') return 'animatedSticker';
  if (mediaType === 'call_log') return details.call?.isVideo ? 'videoCall' : 'voiceCall';
  return details.isViewOnce ? 'onlyOnPhone' : 'unsupported';
}

/** Words in place of a message that has nothing to show. A kind newer than this page reads as unsupported. */
export function Placeholder({ message }: { message: Message }) {
  const t = useTexts(texts);
  const kind = kindOf(message);
  const Icon = icons[kind];
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2, color: 'text.secondary' }}>
      <Icon /> {t(kind)}
    </Stack>
  );
}
