import { ME, occasionFields, ticketStatuses, type OccasionField } from '@balcao/contracts';
import type { OfferedField } from '../../../ui/filters/FilterEditor.tsx';
import { useTexts, type Texts } from '../../../ui/index.ts';
import { useContactFilterFields } from '../../contacts/segments/index.ts';
import { useActionChoices } from '../actions/index.ts';

const labels: Texts<OccasionField | 'tag'> = {
  'message.text': { pt: 'Texto da mensagem', en: 'Message text', es: 'Texto del mensaje' },
  'ticket.queue': { pt: 'Fila', en: 'Queue', es: 'Cola' },
  'ticket.user': { pt: 'Atendente', en: 'Agent', es: 'Agente' },
  'ticket.status': { pt: 'Situação do ticket', en: 'Ticket status', es: 'Estado del ticket' },
  'ticket.tag': { pt: 'Tags do ticket', en: 'Ticket tags', es: 'Etiquetas del ticket' },
  'ticket.bot': { pt: 'Com o robô', en: 'With the bot', es: 'Con el bot' },
  'ticket.rating': { pt: 'Nota, de 1 a 3', en: 'Rating, 1 to 3', es: 'Nota, de 1 a 3' },
  'deal.stage': { pt: 'Etapa do negócio', en: 'Deal stage', es: 'Etapa del negocio' },
  'deal.status': { pt: 'Situação do negócio', en: 'Deal status', es: 'Estado del negocio' },
  'deal.owner': { pt: 'Dono do negócio', en: 'Deal owner', es: 'Dueño del negocio' },
  'deal.value': { pt: 'Valor do negócio', en: 'Deal value', es: 'Valor del negocio' },
  'deal.product': { pt: 'Produto', en: 'Product', es: 'Producto' },
  'deal.lostReason': { pt: 'Motivo da perda', en: 'Reason lost', es: 'Motivo de la pérdida' },
  tag: { pt: 'Tags do contato', en: 'Contact tags', es: 'Etiquetas del contacto' },
};

const ticketStates: Texts<(typeof ticketStatuses)[number]> = {
  pending: { pt: 'Aguardando', en: 'Waiting', es: 'En espera' },
  open: { pt: 'Em atendimento', en: 'Being attended', es: 'En atención' },
  closed: { pt: 'Resolvido', en: 'Resolved', es: 'Resuelto' },
};

const dealStates = {
  open: { pt: 'Aberto', en: 'Open', es: 'Abierto' },
  won: { pt: 'Ganho', en: 'Won', es: 'Ganado' },
  lost: { pt: 'Perdido', en: 'Lost', es: 'Perdido' },
} satisfies Texts;

/** What a rule's conditions can ask, as the filter's editor takes it. */
export function useRuleFields() {
  const [t, ticketState, dealState] = [useTexts(labels), useTexts(ticketStates), useTexts(dealStates)];
  const contact = useContactFilterFields();
  const { queues, tags, stages } = useActionChoices();
  const users = contact.offered.owner?.choices?.filter(({ id }) => id !== ME);
  const choices: Partial<Record<string, OfferedField['choices']>> = {
    'ticket.queue': queues,
    'ticket.user': users,
    'ticket.status': ticketStatuses.map((id) => ({ id, name: ticketState(id) })),
    'ticket.tag': tags,
    'deal.stage': stages,
    'deal.status': occasionFields['deal.status'].choices.map((id) => ({ id, name: dealState(id) })),
    'deal.owner': users,
  };
  const own = (Object.keys(occasionFields) as OccasionField[]).map(
    (key) => [key, { label: t(key), choices: choices[key] }] as const,
  );
  const offered: Record<string, OfferedField> = {
    ...Object.fromEntries(own),
    ...contact.offered,
    tag: { label: t('tag'), choices: tags },
  };
  return { fields: { ...occasionFields, ...contact.fields }, offered };
}
