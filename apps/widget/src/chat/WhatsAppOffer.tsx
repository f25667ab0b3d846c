import { posting, request } from '../request.ts';
import { giveUp } from './conversation.ts';
import { headers } from './session.ts';
import { t } from './state.ts';

/** The window opens at the click, since a browser would block one that opened once the link had come. */
async function goToWhatsApp(): Promise<void> {
  const tab = open();
  if (tab) tab.opener = null;
  try {
    const { url } = await request<{ url: string }>('/api/site-chat/whatsapp-link', posting({}, headers()));
    tab?.location.replace(url);
  } catch (error) {
    tab?.close();
    giveUp(error);
  }
}

export const WhatsAppOffer = () => (
  <button class="link offer" onClick={() => void goToWhatsApp()}>
    {t('whatsApp')}
  </button>
);
