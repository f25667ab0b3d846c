import type { StepResult, TestEnding } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Teste de {name}', en: 'Test of {name}', es: 'Prueba de {name}' },
  intro: {
    pt: 'Pegue um segundo celular com WhatsApp. Em poucos minutos, você confere texto, foto, áudio, edição e confirmações, nos dois sentidos.',
    en: 'Get a second phone with WhatsApp. In a few minutes you check text, pictures, voice notes, edits and receipts, both ways.',
    es: 'Toma un segundo teléfono con WhatsApp. En pocos minutos compruebas texto, fotos, notas de voz, ediciones y confirmaciones, en ambos sentidos.',
  },
  harmless: {
    pt: 'Os clientes continuam sendo atendidos. O teste não aciona bots nem webhooks, e não entra nos relatórios.',
    en: 'Customers are served as usual. The test wakes no bot or webhook, and stays out of reports.',
    es: 'Los clientes se atienden como siempre. La prueba no activa bots ni webhooks, y no entra en los informes.',
  },
  notConnected: {
    pt: 'Este número não está conectado. Conecte-o para testar.',
    en: 'This number is not connected. Connect it to test it.',
    es: 'Este número no está conectado. Conéctalo para probarlo.',
  },
  start: { pt: 'Iniciar teste', en: 'Start the test', es: 'Iniciar la prueba' },
  again: { pt: 'Testar de novo', en: 'Test again', es: 'Probar de nuevo' },
  stop: { pt: 'Parar teste', en: 'Stop the test', es: 'Detener la prueba' },
  steps: { pt: 'Passos', en: 'Steps', es: 'Pasos' },
  scan: {
    pt: 'Ou aponte a câmera dele para o QR code, e toque em enviar.',
    en: 'Or point its camera at the QR code, and tap send.',
    es: 'O apunta su cámara al código QR, y toca enviar.',
  },
  link: {
    pt: 'QR code que abre a conversa',
    en: 'QR code that opens the chat',
    es: 'Código QR que abre el chat',
  },
  to: { pt: 'para {number}', en: 'to {number}', es: 'a {number}' },
  yes: { pt: 'Sim', en: 'Yes', es: 'Sí' },
  no: { pt: 'Não', en: 'No', es: 'No' },
  nothing: { pt: 'Nada aconteceu', en: 'Nothing happened', es: 'No pasó nada' },
  skip: { pt: 'Pular', en: 'Skip', es: 'Omitir' },
  tally: {
    pt: 'Passaram: {passed}. Falharam: {failed}.',
    en: 'Passed: {passed}. Failed: {failed}.',
    es: 'Correctos: {passed}. Fallidos: {failed}.',
  },
  report: { pt: 'Relatório', en: 'Report', es: 'Informe' },
  reportHint: {
    pt: 'Em inglês, para relatar um problema. Não tem números, nomes nem mensagens.',
    en: 'For a bug report. It holds no numbers, names or messages.',
    es: 'En inglés, para informar de un problema. No tiene números, nombres ni mensajes.',
  },
  download: { pt: 'Baixar', en: 'Download', es: 'Descargar' },
} satisfies Texts;

export const endingTexts = {
  finished: {
    pt: 'Teste de {date} concluído.',
    en: 'The test of {date} is finished.',
    es: 'La prueba del {date} terminó.',
  },
  stopped: {
    pt: 'O teste de {date} parou antes do fim.',
    en: 'The test of {date} stopped before its end.',
    es: 'La prueba del {date} se detuvo antes del final.',
  },
  expired: {
    pt: 'O teste de {date} ficou sem resposta e expirou.',
    en: 'The test of {date} went unanswered and expired.',
    es: 'La prueba del {date} quedó sin respuesta y caducó.',
  },
} satisfies Texts<TestEnding>;

export const stateTexts = {
  notRun: { pt: 'Não feito', en: 'Not run', es: 'Sin hacer' },
  waiting: { pt: 'Aguardando', en: 'Waiting', es: 'Esperando' },
  asking: { pt: 'Responda', en: 'Your answer', es: 'Responde' },
  passed: { pt: 'Passou', en: 'Passed', es: 'Correcto' },
  failed: { pt: 'Falhou', en: 'Failed', es: 'Falló' },
  skipped: { pt: 'Pulado', en: 'Skipped', es: 'Omitido' },
  notApplicable: { pt: 'Não se aplica', en: 'Does not apply', es: 'No aplica' },
} satisfies Texts<StepResult['state']>;
