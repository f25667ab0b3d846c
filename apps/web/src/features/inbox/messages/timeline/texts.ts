import type { ChargeNews } from '@balcao/contracts';
import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  system: { pt: 'O sistema', en: 'The system', es: 'El sistema' },
  queued: { pt: 'Entrou na fila', en: 'Joined the queue', es: 'Entró en la cola' },
  accepted: { pt: '{actor} aceitou', en: '{actor} accepted', es: '{actor} aceptó' },
  returned: {
    pt: '{actor} devolveu à fila',
    en: '{actor} returned it to the queue',
    es: '{actor} la devolvió a la cola',
  },
  transferred: {
    pt: '{actor} transferiu para {place}',
    en: '{actor} transferred it to {place}',
    es: '{actor} la transfirió a {place}',
  },
  noQueue: { pt: 'sem fila', en: 'no queue', es: 'sin cola' },
  closed: { pt: '{actor} resolveu', en: '{actor} resolved it', es: '{actor} la resolvió' },
  reopened: { pt: '{actor} reabriu', en: '{actor} reopened it', es: '{actor} la reabrió' },
  merged: {
    pt: 'O protocolo {text} foi unido a este',
    en: 'Protocol {text} was merged into this one',
    es: 'El protocolo {text} se unió a este',
  },
  rated: {
    pt: 'O cliente deu nota {text} de 3',
    en: 'The customer rated it {text} out of 3',
    es: 'El cliente dio una nota de {text} sobre 3',
  },
  snoozed: { pt: '{actor} adiou', en: '{actor} snoozed it', es: '{actor} la pospuso' },
  woke: { pt: 'Fim do adiamento', en: 'The snooze ended', es: 'Fin del aplazamiento' },
  botFailed: {
    pt: 'O robô parou e deixou o ticket para a equipe. {text}',
    en: 'The bot stopped and left the ticket to the team. {text}',
    es: 'El bot se detuvo y dejó el ticket al equipo. {text}',
  },
  flow: { pt: 'O fluxo {text} começou', en: 'The flow {text} began', es: 'Empezó el flujo {text}' },
  rule: { pt: 'A regra “{text}” agiu', en: 'The rule “{text}” fired', es: 'Actuó la regla “{text}”' },
  note: { pt: 'Nota interna', en: 'Internal note', es: 'Nota interna' },
  deleteNote: { pt: 'Excluir nota', en: 'Delete note', es: 'Eliminar nota' },
  deleteNoteQuestion: {
    pt: 'A nota some para toda a equipe.',
    en: 'The note goes for the whole team.',
    es: 'La nota desaparece para todo el equipo.',
  },
  noteDeleted: { pt: 'Nota excluída com sucesso!', en: 'Note deleted', es: 'Nota eliminada' },
} satisfies Texts;

export const chargeNews: Texts<ChargeNews> = {
  paid: { pt: 'Pix de {amount} recebido', en: 'Pix of {amount} received', es: 'Pix de {amount} recibido' },
  underpaid: {
    pt: 'O Pix veio com {amount} a menos',
    en: 'The Pix is {amount} short',
    es: 'Al Pix le faltan {amount}',
  },
  overpaid: {
    pt: 'O cliente pagou {amount} a mais',
    en: 'The customer paid {amount} too much',
    es: 'El cliente pagó {amount} de más',
  },
  refunded: { pt: '{amount} devolvidos', en: '{amount} given back', es: '{amount} devueltos' },
  expired: { pt: 'Pix de {amount} vencido', en: 'Pix of {amount} expired', es: 'Pix de {amount} vencido' },
  cancelled: {
    pt: 'Pix de {amount} cancelado',
    en: 'Pix of {amount} cancelled',
    es: 'Pix de {amount} cancelado',
  },
  failed: {
    pt: 'Pix de {amount} não enviado',
    en: 'Pix of {amount} not sent',
    es: 'Pix de {amount} no enviado',
  },
};

export const sequenceNews = {
  started: {
    pt: '{actor} iniciou a sequência “{name}”',
    en: '{actor} started the sequence “{name}”',
    es: '{actor} inició la secuencia “{name}”',
  },
  stopped: {
    pt: '{actor} parou a sequência “{name}”',
    en: '{actor} stopped the sequence “{name}”',
    es: '{actor} detuvo la secuencia “{name}”',
  },
  answered: {
    pt: 'A sequência “{name}” parou com a resposta',
    en: 'The answer stopped the sequence “{name}”',
    es: 'La respuesta detuvo la secuencia “{name}”',
  },
  windowClosed: {
    pt: 'A sequência “{name}” pulou uma mensagem sem modelo',
    en: 'The sequence “{name}” skipped a message with no template',
    es: 'La secuencia “{name}” omitió un mensaje sin plantilla',
  },
  ended: {
    pt: 'A sequência “{name}” parou',
    en: 'The sequence “{name}” stopped',
    es: 'La secuencia “{name}” se detuvo',
  },
} satisfies Texts;
