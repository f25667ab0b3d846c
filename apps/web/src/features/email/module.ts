import { MAILBOX_RETURN_PATH } from '@balcao/contracts';
import { Mail } from 'lucide-react';
import { sections, type WebModule } from '../../ui/index.ts';
import { channelScreens } from '../channels/slots/index.ts';
import { messageBodies, messageHeadings } from '../inbox/messages/index.ts';
import { emailScreens, SignInReturnPage } from './mailboxes/index.ts';
import { MailBody, MailHeading } from './mails/index.ts';

export const emailModule: WebModule = {
  screens: [
    {
      path: MAILBOX_RETURN_PATH,
      label: emailScreens.label,
      icon: Mail,
      section: sections.settings,
      order: 11,
      permission: 'connections.manage',
      isInMenu: () => false,
      page: SignInReturnPage,
    },
  ],
  extensions: [
    channelScreens.add(emailScreens),
    messageHeadings.add({
      isFor: ({ details }) => Boolean(details.mail ?? (details.cc && !details.sentWith)),
      content: MailHeading,
    }),
    messageBodies.add({ isFor: ({ details }) => Boolean(details.mail), content: MailBody }),
  ],
};
