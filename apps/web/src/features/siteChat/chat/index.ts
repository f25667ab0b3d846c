import { siteChatSettings } from '@balcao/contracts';
import { Globe } from 'lucide-react';
import { lazy } from 'react';
import type { ChannelScreens } from '../../channels/slots/index.ts';

export const siteChatScreens: ChannelScreens = {
  name: 'siteChat',
  label: { pt: 'Chat do site', en: 'Site chat', es: 'Chat del sitio' },
  icon: Globe,
  disconnectText: {
    pt: 'O chat some do site até ser ligado de novo.',
    en: 'The chat leaves the site until it is turned on again.',
    es: 'El chat desaparece del sitio hasta que se encienda de nuevo.',
  },
  form: {
    fields: lazy(() => import('./ChatFields.tsx')),
    draftOf({ siteChat }) {
      const { key: _key, sites, ...settings } = siteChatSettings.parse(siteChat ?? {});
      return { siteChat: { ...settings, sites: sites.join(', ') } };
    },
  },
  setupDialog: lazy(() => import('./InstallDialog.tsx')),
  setupLabel: { pt: 'Instalar', en: 'Install', es: 'Instalar' },
  downReason: lazy(() => import('./DownReason.tsx')),
};

export const VisitedPage = lazy(() => import('./VisitedPage.tsx'));
export const TrySiteChat = lazy(() => import('./TrySiteChat.tsx'));
