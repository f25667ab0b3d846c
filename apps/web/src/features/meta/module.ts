import type { WebModule } from '../../ui/index.ts';
import { channelScreens, connectionActions } from '../channels/slots/index.ts';
import { messageBodies, messageHeadings } from '../inbox/messages/index.ts';
import { commentsAction, socialScreens } from './accounts/index.ts';
import { linkedBody, socialHeading } from './messages/index.tsx';

export const metaModule: WebModule = {
  extensions: [
    channelScreens.add(...socialScreens),
    connectionActions.add(commentsAction),
    messageHeadings.add(socialHeading),
    messageBodies.add(linkedBody),
  ],
};
