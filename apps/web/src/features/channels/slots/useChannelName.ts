import type { ChannelName } from '@balcao/contracts';
import { useLanguage } from '../../../client/index.ts';
import { nameOfChannel, screensOf } from './slots.ts';

export function useChannelName() {
  const language = useLanguage();
  return (channel: ChannelName | null): string => {
    const screens = screensOf({ channel });
    return screens ? nameOfChannel(screens, language) : '';
  };
}
