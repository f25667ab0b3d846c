import type { WebModule } from '../../ui/index.ts';
import { channelScreens } from '../channels/slots/index.ts';
import { telegramScreens } from './bot/index.ts';

export const telegramModule: WebModule = { extensions: [channelScreens.add(telegramScreens)] };
