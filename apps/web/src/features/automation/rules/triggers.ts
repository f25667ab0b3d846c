import { callTerms, writeDuration, type RuleEvent, type RuleTrigger } from '@balcao/contracts';
import { useTexts, type Texts } from '../../../ui/index.ts';
import { nameIn, useActionChoices } from '../actions/index.ts';

/** An event, or a kind of time. */
export type TriggerKind = RuleEvent | Exclude<RuleTrigger['type'], 'event'>;

export const triggerNames: Texts<TriggerKind> = {
  'message.received': { pt: 'O cliente escreve', en: 'The customer writes', es: 'El cliente escribe' },
  customerSilent: {
    pt: 'O cliente não responde ao atendente',
    en: 'The customer does not answer the agent',
    es: 'El cliente no responde al agente',
  },
  agentSilent: {
    pt: 'Ninguém responde ao cliente',
    en: 'Nobody answers the customer',
    es: 'Nadie responde al cliente',
  },
  'ticket.openedByCustomer': {
    pt: 'O cliente abre um ticket',
    en: 'A customer opens a ticket',
    es: 'El cliente abre un ticket',
  },
  'ticket.accepted': { pt: 'Um ticket é aceito', en: 'A ticket is accepted', es: 'Se acepta un ticket' },
  'ticket.transferred': {
    pt: 'Um ticket é transferido',
    en: 'A ticket is transferred',
    es: 'Se transfiere un ticket',
  },
  'ticket.closed': { pt: 'Um ticket é resolvido', en: 'A ticket is resolved', es: 'Se resuelve un ticket' },
  'ticket.reopened': { pt: 'Um ticket é reaberto', en: 'A ticket is reopened', es: 'Se reabre un ticket' },
  'ticket.rated': {
    pt: 'O cliente dá uma nota',
    en: 'The customer gives a rating',
    es: 'El cliente da una nota',
  },
  'ticket.targetMissed': {
    pt: 'Um ticket perde a meta',
    en: 'A ticket misses a target',
    es: 'Un ticket incumple una meta',
  },
  'deal.created': { pt: 'Um negócio é aberto', en: 'A deal is opened', es: 'Se abre un negocio' },
  'deal.moved': {
    pt: 'Um negócio muda de etapa',
    en: 'A deal changes stage',
    es: 'Un negocio cambia de etapa',
  },
  inStage: { pt: 'Um negócio fica parado', en: 'A deal stands still', es: 'Un negocio se queda parado' },
  'deal.won': { pt: 'Um negócio é ganho', en: 'A deal is won', es: 'Se gana un negocio' },
  'deal.lost': { pt: 'Um negócio é perdido', en: 'A deal is lost', es: 'Se pierde un negocio' },
  'charge.created': { pt: 'Uma cobrança é enviada', en: 'A charge is sent', es: 'Se envía un cobro' },
  chargeUnpaid: {
    pt: 'Uma cobrança fica sem pagar',
    en: 'A charge stays unpaid',
    es: 'Un cobro sigue sin pagar',
  },
  'charge.paid': { pt: 'Uma cobrança é paga', en: 'A charge is paid', es: 'Se paga un cobro' },
  'charge.expired': { pt: 'Uma cobrança vence', en: 'A charge expires', es: 'Vence un cobro' },
  webhook: {
    pt: 'Um formulário ou outro sistema chama',
    en: 'A form or another system calls',
    es: 'Un formulario u otro sistema llama',
  },
  date: { pt: 'Chega uma data do contato', en: 'A contact’s date comes', es: 'Llega una fecha del contacto' },
};

const phrases = {
  later: { pt: '{what}, {wait} depois', en: '{what}, {wait} later', es: '{what}, {wait} después' },
  lasting: { pt: '{what} por {wait}', en: '{what} for {wait}', es: '{what} durante {wait}' },
  inStage: { pt: '{what} em {stage}', en: '{what} in {stage}', es: '{what} en {stage}' },
  onDate: { pt: '{field}, às {time}', en: '{field}, at {time}', es: '{field}, a las {time}' },
  before: { pt: '{wait} antes de {what}', en: '{wait} before {what}', es: '{wait} antes de {what}' },
  after: { pt: '{wait} depois de {what}', en: '{wait} after {what}', es: '{wait} después de {what}' },
  yearly: { pt: '{what}, todo ano', en: '{what}, every year', es: '{what}, cada año' },
} satisfies Texts;

export const kindOf = (trigger: RuleTrigger): TriggerKind =>
  trigger.type === 'event' ? trigger.event : trigger.type;

/** Its wait follows something that happened, and is not how long something lasts. */
export const waitsAfter = ({ type }: RuleTrigger): boolean => type === 'event' || type === 'webhook';

export function blankTrigger(kind: TriggerKind): RuleTrigger {
  switch (kind) {
    case 'customerSilent':
    case 'chargeUnpaid':
      return { type: kind, afterSeconds: 7200 };
    case 'agentSilent':
      return { type: kind, afterSeconds: 900 };
    case 'inStage':
      return { type: kind, stageId: null, afterSeconds: 3 * 86_400 };
    case 'date':
      return { type: kind, field: '', offsetDays: 0, time: '09:00', isYearly: true };
    case 'webhook':
      return { type: kind, afterSeconds: 0, ...callTerms.parse({}) };
    default:
      return { type: 'event', event: kind, afterSeconds: 0 };
  }
}

export function useTriggerWords(): (trigger: RuleTrigger) => string {
  const [nameOf, t] = [useTexts(triggerNames), useTexts(phrases)];
  const { stages, fields } = useActionChoices();
  return (trigger) => {
    if (trigger.type === 'date') {
      const { field, time, offsetDays, isYearly } = trigger;
      const day = t('onDate', { field: nameIn(fields, field, field), time });
      const wait = writeDuration(Math.abs(offsetDays) * 86_400);
      const what = offsetDays ? t(offsetDays < 0 ? 'before' : 'after', { what: day, wait }) : day;
      return isYearly ? t('yearly', { what }) : what;
    }
    const name = nameOf(kindOf(trigger));
    const stage = trigger.type === 'inStage' && nameIn(stages, trigger.stageId, '');
    const what = stage ? t('inStage', { what: name, stage }) : name;
    const wait = writeDuration(trigger.afterSeconds, { isExact: true });
    return trigger.afterSeconds ? t(waitsAfter(trigger) ? 'later' : 'lasting', { what, wait }) : what;
  };
}
