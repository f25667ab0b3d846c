import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { RECENT_HISTORY_DAYS } from '@balcao/contracts';
import { config, findSentMessage, type Lease } from '@balcao/core';
import { proto, WA_CERT_DETAILS, type SocketConfig } from '@whiskeysockets/baileys';
import { isIgnored } from './addresses.ts';
import { baileysLogger, silenceLibsignal } from './logging.ts';

/** The same for the real WhatsApp and for a stand-in: only the address and the trust root differ. */
export function socketOptions({ connectionId, historyDays }: Lease): Partial<SocketConfig> {
  const { WHATSAPP_URL } = config();
  trustStandIn();
  silenceLibsignal();
  return {
    // An option given as undefined would erase Baileys' default.
    ...(WHATSAPP_URL && { waWebSocketUrl: WHATSAPP_URL }),
    logger: baileysLogger(connectionId),
    // Or the company's phone stops notifying.
    markOnlineOnConnect: false,
    syncFullHistory: historyDays > RECENT_HISTORY_DAYS,
    // Baileys would download the files unchecked, and crash on a cut one. `history/` reads them.
    shouldSyncHistoryMessage: () => false,
    emitOwnEvents: false,
    // A failed write closes the link, and the message comes again on the next.
    transactionOpts: { maxCommitRetries: 1, delayBetweenTriesMs: 0 },
    shouldIgnoreJid: isIgnored,
    async getMessage({ id }) {
      const sent = id ? await findSentMessage(connectionId, id) : null;
      if (sent?.raw) return proto.WebMessageInfo.decode(sent.raw).message ?? undefined;
      return sent?.mediaType === 'chat' ? { extendedTextMessage: { text: sent.body } } : undefined;
    },
  };
}

let usualCertificates: string[] | undefined;
let trusted: string | undefined;

function trustStandIn(): void {
  const { WHATSAPP_ROOT_KEY, WHATSAPP_MEDIA_CERTIFICATE } = config();
  if (WHATSAPP_ROOT_KEY) WA_CERT_DETAILS.PUBLIC_KEY = Buffer.from(WHATSAPP_ROOT_KEY, 'hex');
  if (!WHATSAPP_MEDIA_CERTIFICATE || WHATSAPP_MEDIA_CERTIFICATE === trusted) return;
  trusted = WHATSAPP_MEDIA_CERTIFICATE;
  setDefaultCACertificates([...(usualCertificates ??= getCACertificates()), trusted]);
}
