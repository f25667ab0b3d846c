import type { Texts } from '../../../../ui/index.ts';
import { texts as common } from '../texts.ts';

export const texts = {
  ...common,
  untitled: { pt: 'Relatório da campanha', en: 'Campaign report', es: 'Informe de la campaña' },
  export: { pt: 'Exportar', en: 'Export', es: 'Exportar' },
  share: {
    pt: '{percent}% entregue: {delivered} de {valid} contatos válidos',
    en: '{percent}% delivered: {delivered} of {valid} valid contacts',
    es: '{percent}% entregado: {delivered} de {valid} contactos válidos',
  },
  someHeld: {
    pt: 'Retidos, por falta de um dado ou pelo limite semanal: {count}. Eles não receberam a mensagem.',
    en: 'Held, for lack of a value or by the weekly cap: {count}. They have not had the message.',
    es: 'Retenidos, por falta de un dato o por el límite semanal: {count}. No recibieron el mensaje.',
  },
  release: { pt: 'Tentar de novo', en: 'Try them again', es: 'Intentar de nuevo' },
  releaseText: {
    pt: 'A mensagem sai agora para quem já tem o dado e está abaixo do limite. Veja se o que ela diz ainda vale.',
    en: 'The message goes now to those who have the value and are under the cap. Check that what it says still holds.',
    es: 'El mensaje sale ahora para quienes ya tienen el dato y están bajo el límite. Comprueba que lo que dice sigue valiendo.',
  },
  everyone: { pt: 'Destinatários', en: 'Recipients', es: 'Destinatarios' },
  outcome: { pt: 'Situação', en: 'Outcome', es: 'Estado' },
  sentAt: { pt: 'Enviada em', en: 'Sent at', es: 'Enviado el' },
  nobody: { pt: 'Ninguém nesta situação.', en: 'Nobody has this outcome.', es: 'Nadie en este estado.' },
  notStarted: {
    pt: 'Os destinatários aparecem quando a campanha começa.',
    en: 'The recipients appear when the campaign starts.',
    es: 'Los destinatarios aparecen cuando empieza la campaña.',
  },
  template: {
    pt: 'Pausamos a campanha porque o modelo dela não pode mais ser enviado. Escolha outro e reinicie.',
    en: 'We paused the campaign because its template can no longer be sent. Choose another, and restart it.',
    es: 'Pausamos la campaña porque su plantilla ya no se puede enviar. Elige otra y reanúdala.',
  },
  variable: {
    pt: 'Pausamos a campanha porque um texto dela tem uma variável que não existe. Corrija-o e reinicie.',
    en: 'We paused the campaign because one of its texts has a variable that does not exist. Correct it, and restart.',
    es: 'Pausamos la campaña porque uno de sus textos tiene una variable que no existe. Corrígelo y reanúdala.',
  },
  late: {
    pt: 'A campanha não começou porque já estava mais de 24 horas atrasada. Reinicie-a, se ainda valer.',
    en: 'The campaign did not begin, because it was more than 24 hours late. Restart it, if it still holds.',
    es: 'La campaña no empezó porque llevaba más de 24 horas de retraso. Reanúdala, si sigue valiendo.',
  },
  restore: {
    pt: 'A campanha veio de um backup e está retida. Libere-a ou descarte-a no aviso acima.',
    en: 'The campaign came from a backup, and is held. Release or discard it in the notice above.',
    es: 'La campaña vino de una copia de seguridad y está retenida. Libérala o descártala en el aviso de arriba.',
  },
  refusals: {
    pt: 'Pausamos a campanha porque o WhatsApp está recusando mensagens, o que pode anteceder um bloqueio do número. Veja os motivos abaixo e espere algumas horas antes de reiniciar.',
    en: 'We paused the campaign because WhatsApp is refusing messages, which may come before a ban. See the reasons below, and wait some hours before you restart it.',
    es: 'Pausamos la campaña porque WhatsApp está rechazando mensajes, lo que puede preceder a un bloqueo del número. Mira los motivos abajo y espera unas horas antes de reanudarla.',
  },
  company: {
    pt: 'Nada é enviado enquanto a conta da empresa estiver bloqueada.',
    en: 'Nothing is sent while the company’s account is locked.',
    es: 'No se envía nada mientras la cuenta de la empresa esté bloqueada.',
  },
  offline: {
    pt: 'A conexão está fora do ar. A campanha continua sozinha quando ela voltar.',
    en: 'The connection is offline. The campaign goes on by itself when it is back.',
    es: 'La conexión está caída. La campaña sigue sola cuando vuelva.',
  },
  hours: {
    pt: 'Fora do horário de envio. A campanha continua sozinha quando ele começar.',
    en: 'It is outside the sending hours. The campaign goes on by itself when they begin.',
    es: 'Fuera del horario de envío. La campaña sigue sola cuando empiece.',
  },
  cap: {
    pt: 'O número atingiu o limite diário. A campanha continua amanhã.',
    en: 'The number has reached its daily cap. The campaign goes on tomorrow.',
    es: 'El número alcanzó el límite diario. La campaña sigue mañana.',
  },
} satisfies Texts;
