import type { ChannelName } from '@balcao/contracts';
import { useLanguage } from '../../../client/index.ts';
import { nameOfChannel, screensOf } from './slots.ts';

export function ChannelIcon({ channel, size = 12 }: { channel: ChannelName | null; size?: number }) {
  const language = useLanguage();
  const screens = screensOf({ channel });
  if (!screens) return null;
  const name = nameOfChannel(screens, language);
  return (
    <screens.icon role="img" aria-label={name} style={{ flex: 'none', width: size, height: size }}>
      <title>{name}</title>
    </screens.icon>
  );
}
