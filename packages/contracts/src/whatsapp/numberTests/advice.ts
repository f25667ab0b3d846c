import type { Abilities } from '../../channels/connections/index.ts';
import type { Translated } from '../../infra/language/index.ts';
import type { StepResult } from './numberTest.ts';

const advice = {
  checkLink: {
    pt: 'Confira se o código foi para este número, sem mais nada na mensagem. Se foi, reconecte o número e teste de novo.',
    en: 'Check that the code went to this number, with nothing else in the message. If it did, reconnect the number and test again.',
    es: 'Comprueba que el código fue a este número, sin nada más en el mensaje. Si es así, reconecta el número y prueba de nuevo.',
  },
  checkWebhook: {
    pt: 'Provavelmente a Meta não alcança o Balcão. No painel da Meta, confira o endereço do webhook e a assinatura do campo messages.',
    en: "Meta probably cannot reach Balcão. In Meta's console, check the webhook's address and that it subscribes to messages.",
    es: 'Probablemente Meta no llega a Balcão. En el panel de Meta, revisa la dirección del webhook y la suscripción al campo messages.',
  },
  checkPhone: {
    pt: 'O segundo celular pode estar sem internet, ou ter bloqueado este número. Confira e teste de novo.',
    en: 'The second phone may be offline, or may have blocked this number. Check that, and test again.',
    es: 'El segundo teléfono puede estar sin internet, o haber bloqueado este número. Revísalo y prueba de nuevo.',
  },
  checkPrivacy: {
    pt: 'As confirmações de leitura podem estar desligadas em um dos celulares. Ligue-as no WhatsApp, em Configurações, Privacidade, e teste de novo.',
    en: 'Read receipts may be off on one of the phones. Turn them on in WhatsApp, under Settings, Privacy, and test again.',
    es: 'Las confirmaciones de lectura pueden estar desactivadas en uno de los teléfonos. Actívalas en WhatsApp, en Ajustes, Privacidad, y prueba de nuevo.',
  },
  checkServer: {
    pt: 'O servidor pode não alcançar o WhatsApp, ou não conseguir guardar arquivos. Rode balcao doctor e veja o log do worker.',
    en: "The server may be unable to reach WhatsApp, or to store files. Run balcao doctor, and read the worker's log.",
    es: 'Puede que el servidor no llegue a WhatsApp, o no pueda guardar archivos. Ejecuta balcao doctor y mira el registro del worker.',
  },
  reconnect: {
    pt: 'Reconecte o número e teste de novo. Se continuar, pareie-o outra vez.',
    en: 'Reconnect the number and test again. If it goes on, pair it again.',
    es: 'Reconecta el número y prueba de nuevo. Si continúa, vincúlalo otra vez.',
  },
  metaEdits: {
    pt: 'A Meta pode não repassar edições para este número. Os atendentes veem então só o primeiro texto.',
    en: 'Meta may not pass edits on for this number. Agents then see only the first text.',
    es: 'Puede que Meta no transmita ediciones para este número. Los agentes ven entonces solo el primer texto.',
  },
  report: {
    pt: 'O WhatsApp pode ter mudado. Atualize o Balcão e, se continuar, envie o relatório a quem o mantém.',
    en: 'WhatsApp may have changed. Upgrade Balcão and, if it goes on, send the report to its maintainers.',
    es: 'Puede que WhatsApp haya cambiado. Actualiza Balcão y, si continúa, envía el informe a quienes lo mantienen.',
  },
  mend: {
    pt: 'Resolva isso e teste de novo. Se a causa não estiver clara, envie o relatório a quem mantém o Balcão.',
    en: "Mend that, and test again. If the cause is not clear, send the report to Balcão's maintainers.",
    es: 'Resuélvelo y prueba de nuevo. Si la causa no está clara, envía el informe a quienes mantienen Balcão.',
  },
} satisfies Record<string, Translated>;

/** A failed step's likely cause, and what to do next. */
export function adviceFor({ step, reason }: StepResult, { webhook }: Abilities): Translated {
  if (reason === 'ERR_WAPP_NOT_INITIALIZED') return advice.reconnect;
  if (step === 'editIn' && webhook) return advice.metaEdits;
  switch (reason) {
    case 'ERR_TEST_NOT_ARRIVED':
      if (step === 'readIn') return advice.checkPrivacy;
      if (step === 'deliveredIn') return advice.checkPhone;
      if (step !== 'textIn') return advice.report;
      return webhook ? advice.checkWebhook : advice.checkLink;
    case 'ERR_TEST_NOT_SHOWN':
      return step === 'readOut' ? advice.checkPrivacy : advice.report;
    case 'ERR_TEST_UNSUPPORTED':
      return advice.report;
    case 'ERR_TEST_NOT_DELIVERED':
      return advice.checkPhone;
    case 'ERR_TEST_UNDECRYPTED':
      return step === 'editIn' ? advice.report : advice.reconnect;
    case 'ERR_TEST_NOT_SENT':
    case 'ERR_WAPP_DOWNLOAD_MEDIA':
      return advice.checkServer;
    default:
      return advice.mend;
  }
}
