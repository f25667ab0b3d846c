import { Stethoscope } from 'lucide-react';
import type { WebModule } from '../../ui/index.ts';
import { channelScreens, connectionActions, sessionButtons } from '../channels/slots/index.ts';
import { replyWindowNotices } from '../inbox/tickets/index.ts';
import { baileysScreens } from './baileys/index.ts';
import { cloudApiScreens, SwitchToOfficial } from './cloudApi/index.ts';
import { NumberTestDialog } from './numberTests/index.ts';
import { ReplyWindow } from './templates/index.ts';

export const whatsappModule: WebModule = {
  extensions: [
    channelScreens.add(baileysScreens, cloudApiScreens),
    sessionButtons.add(SwitchToOfficial),
    connectionActions.add({
      label: {
        pt: 'Testar este número: {name}',
        en: 'Test this number: {name}',
        es: 'Probar este número: {name}',
      },
      icon: Stethoscope,
      permission: 'connections.administer',
      isOffered: ({ abilities }) => abilities.numbers,
      dialog: NumberTestDialog,
    }),
    replyWindowNotices.add(ReplyWindow),
  ],
};
