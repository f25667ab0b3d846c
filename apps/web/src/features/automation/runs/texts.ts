import type { SkipReason } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const texts = {
  isOn: { pt: 'Ligada', en: 'On', es: 'Activa' },
  isOnNamed: { pt: 'Ligada: {name}', en: 'On: {name}', es: 'Activa: {name}' },
  turnOn: { pt: 'Ligar', en: 'Turn on', es: 'Activar' },
  turnOff: { pt: 'Desligar', en: 'Turn off', es: 'Desactivar' },
  turnOffNamed: { pt: 'Desligar {name}?', en: 'Turn {name} off?', es: '¿Desactivar {name}?' },
  notNow: { pt: 'Agora não', en: 'Not now', es: 'Ahora no' },
  turnedOn: { pt: '{name} está ligada.', en: '{name} is on.', es: '{name} está activa.' },
  rehearse: { pt: 'Ensaiar', en: 'Rehearse', es: 'Ensayar' },
  rehearseHint: {
    pt: 'Veja o que teria acontecido nos últimos 7 dias.',
    en: 'See what would have happened in the last 7 days.',
    es: 'Mira qué habría pasado en los últimos 7 días.',
  },
  rehearsalOf: { pt: 'Ensaio: {name}', en: 'Rehearsal: {name}', es: 'Ensayo: {name}' },
  nobody: {
    pt: 'Nos últimos 7 dias, não teria alcançado ninguém.',
    en: 'In the last 7 days, it would have reached nobody.',
    es: 'En los últimos 7 días, no habría llegado a nadie.',
  },
  once: {
    pt: 'Nos últimos 7 dias, teria agido 1 vez.',
    en: 'In the last 7 days, it would have acted once.',
    es: 'En los últimos 7 días, habría actuado 1 vez.',
  },
  forOne: {
    pt: 'Nos últimos 7 dias, teria agido {count} vezes, para 1 contato.',
    en: 'In the last 7 days, it would have acted {count} times, for 1 contact.',
    es: 'En los últimos 7 días, habría actuado {count} veces, para 1 contacto.',
  },
  forMany: {
    pt: 'Nos últimos 7 dias, teria agido {count} vezes, para {contacts} contatos.',
    en: 'In the last 7 days, it would have acted {count} times, for {contacts} contacts.',
    es: 'En los últimos 7 días, habría actuado {count} veces, para {contacts} contactos.',
  },
  todaysValues: {
    pt: 'Nada foi enviado nem guardado. As condições leem os campos e as tags como estão hoje.',
    en: 'Nothing was sent or stored. Conditions read fields and tags as they are today.',
    es: 'No se envió ni se guardó nada. Las condiciones leen los campos y las etiquetas como están hoy.',
  },
  partial: {
    pt: 'O ensaio está incompleto: houve eventos demais, ou a espera vai além dos 30 dias de eventos guardados.',
    en: 'The rehearsal is incomplete: there were too many events, or the wait reaches past the 30 days of events that are kept.',
    es: 'El ensayo está incompleto: hubo demasiados eventos, o la espera va más allá de los 30 días de eventos guardados.',
  },
  leftOut: { pt: 'Ficariam de fora', en: 'Would be left out', es: 'Quedarían fuera' },
  reached: { pt: 'Quem, e com o quê', en: 'Who, and with what', es: 'Quién, y con qué' },
  onlyLatest: {
    pt: 'Aqui estão as {count} mais recentes.',
    en: 'These are the latest {count}.',
    es: 'Estas son las {count} más recientes.',
  },
  hidden: { pt: 'Ticket que você não vê', en: 'A ticket that you do not see', es: 'Ticket que no ves' },
  logOf: { pt: 'Histórico: {name}', en: 'Log: {name}', es: 'Historial: {name}' },
  noEntries: { pt: 'Nada por aqui', en: 'Nothing here', es: 'Nada por aquí' },
  keptFor: {
    pt: 'O histórico guarda os últimos 30 dias.',
    en: 'The log keeps the last 30 days.',
    es: 'El historial guarda los últimos 30 días.',
  },
  wroteNothing: { pt: 'Sem mensagem: {reason}', en: 'No message: {reason}', es: 'Sin mensaje: {reason}' },
} satisfies Texts;

export const reasons: Texts<SkipReason> = {
  unmet: { pt: 'uma condição não valia', en: 'a condition did not hold', es: 'una condición no se cumplía' },
  answered: { pt: 'já havia resposta', en: 'there was already an answer', es: 'ya había respuesta' },
  resolved: { pt: 'o ticket foi resolvido', en: 'the ticket was resolved', es: 'el ticket se resolvió' },
  ticketChanged: {
    pt: 'alguém já havia mexido no ticket',
    en: 'somebody had moved the ticket',
    es: 'alguien ya había movido el ticket',
  },
  suspended: {
    pt: 'a empresa estava suspensa ou bloqueada',
    en: 'the company was suspended or locked',
    es: 'la empresa estaba suspendida o bloqueada',
  },
  repeated: {
    pt: 'acabara de enviar essa resposta',
    en: 'it had just sent that reply',
    es: 'acababa de enviar esa respuesta',
  },
  dealChanged: { pt: 'o negócio mudou', en: 'the deal had moved on', es: 'el negocio cambió' },
  sold: { pt: 'houve venda', en: 'there was a sale', es: 'hubo venta' },
  paid: { pt: 'o cliente pagou', en: 'the customer paid', es: 'el cliente pagó' },
  chargeWithdrawn: {
    pt: 'a cobrança foi cancelada',
    en: 'the charge was cancelled',
    es: 'el cobro se canceló',
  },
  gone: {
    pt: 'a mensagem falhou, ou o ticket, o negócio ou a conexão foi excluído',
    en: 'the message failed, or the ticket, deal or connection was deleted',
    es: 'el mensaje falló, o se eliminó el ticket, el negocio o la conexión',
  },
  optedOut: {
    pt: 'o contato se descadastrou',
    en: 'the contact opted out',
    es: 'el contacto se dio de baja',
  },
  blocked: { pt: 'o contato está bloqueado', en: 'the contact is blocked', es: 'el contacto está bloqueado' },
  botDisabled: {
    pt: 'o robô está desligado para o contato',
    en: 'the bot is off for the contact',
    es: 'el bot está desactivado para el contacto',
  },
  windowClosed: {
    pt: 'fora da janela de 24 horas da Meta, só vai um modelo',
    en: 'outside Meta’s 24-hour window, only a template can go',
    es: 'fuera de la ventana de 24 horas de Meta, solo va una plantilla',
  },
  outsideHours: {
    pt: 'o número só voltou fora do horário de envio',
    en: 'the number came back outside sending hours',
    es: 'el número volvió fuera del horario de envío',
  },
  chain: {
    pt: 'regras disparavam umas às outras, e o limite é de {chain} seguidas',
    en: 'rules were triggering each other, and the limit is {chain} in a row',
    es: 'las reglas se disparaban entre sí, y el límite es de {chain} seguidas',
  },
  tooOften: {
    pt: 'chegou ao limite por contato em 24 horas: {writings} vezes, ou {firings} se não escreve',
    en: 'it reached the limit for a contact in 24 hours: {writings} times, or {firings} if it writes nothing',
    es: 'llegó al límite por contacto en 24 horas: {writings} veces, o {firings} si no escribe',
  },
  overLimit: {
    pt: 'o endereço, ou quem o chamou, passou do limite do dia',
    en: 'the address, or its caller, was past the daily limit',
    es: 'la dirección, o quien la llamó, pasó del límite del día',
  },
  tooLate: {
    pt: 'esperou demais pelo número ou pelo limite diário',
    en: 'it waited too long for the number or the daily cap',
    es: 'esperó demasiado al número o al límite diario',
  },
  turnedOff: { pt: 'foi desligada', en: 'it was turned off', es: 'se desactivó' },
  stopped: {
    pt: 'a equipe ou uma automação a parou',
    en: 'the team or an automation stopped it',
    es: 'el equipo o una automatización la detuvo',
  },
};

export const unmetCondition = {
  pt: 'não valia: {condition}',
  en: 'did not hold: {condition}',
  es: 'no se cumplía: {condition}',
};
