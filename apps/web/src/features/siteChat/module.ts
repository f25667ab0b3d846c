import type { WebModule } from '../../ui/index.ts';
import { channelScreens } from '../channels/slots/index.ts';
import { messageHeadings } from '../inbox/messages/index.ts';
import { siteChatScreens, VisitedPage } from './chat/index.ts';

export const siteChatModule: WebModule = {
  extensions: [
    channelScreens.add(siteChatScreens),
    messageHeadings.add({ isFor: ({ details }) => Boolean(details.page), content: VisitedPage }),
  ],
};
