import type { Texts } from '../../../ui/index.ts';

export const texts = {
  contact: { pt: 'Contato', en: 'Contact', es: 'Contacto' },
  back: { pt: 'Contatos', en: 'Contacts', es: 'Contactos' },
  write: { pt: 'Conversar', en: 'Write', es: 'Escribir' },
  timeline: { pt: 'Histórico', en: 'Timeline', es: 'Historial' },
  show: { pt: 'Mostrar', en: 'Show', es: 'Mostrar' },
  everything: { pt: 'Tudo', en: 'Everything', es: 'Todo' },
  nothing: { pt: 'Nada por aqui ainda', en: 'Nothing here yet', es: 'Nada por aquí todavía' },
  nothingHint: {
    pt: 'Conversas, notas, campanhas e tarefas deste contato aparecem aqui.',
    en: "This contact's conversations, notes, campaigns and tasks appear here.",
    es: 'Las conversaciones, notas, campañas y tareas de este contacto aparecen aquí.',
  },
  ticket: { pt: 'Conversa', en: 'Conversation', es: 'Conversación' },
  note: { pt: 'Nota', en: 'Note', es: 'Nota' },
  campaign: { pt: 'Campanha', en: 'Campaign', es: 'Campaña' },
  task: { pt: 'Tarefa', en: 'Task', es: 'Tarea' },
  deal: { pt: 'Negócio', en: 'Deal', es: 'Negocio' },
  quote: { pt: 'Orçamento', en: 'Quote', es: 'Presupuesto' },
  consent: { pt: 'Consentimento', en: 'Consent', es: 'Consentimiento' },
} satisfies Texts;

/** By kind and status. */
export const statusNames: Texts = {
  'ticket open': { pt: 'Atendendo', en: 'In hand', es: 'En curso' },
  'ticket pending': { pt: 'Aguardando', en: 'Waiting', es: 'En espera' },
  'ticket closed': { pt: 'Resolvido', en: 'Resolved', es: 'Resuelto' },
  'task open': { pt: 'A fazer', en: 'To do', es: 'Pendiente' },
  'task done': { pt: 'Feita', en: 'Done', es: 'Hecha' },
  'quote open': { pt: 'Em aberto', en: 'Open', es: 'Abierto' },
  'quote won': { pt: 'Ganho', en: 'Won', es: 'Ganado' },
  'quote lost': { pt: 'Perdido', en: 'Lost', es: 'Perdido' },
  'quote void': { pt: 'Anulado', en: 'Void', es: 'Anulado' },
  'consent given': { pt: 'Dado', en: 'Given', es: 'Dado' },
  'consent withdrawn': { pt: 'Retirado', en: 'Withdrawn', es: 'Retirado' },
};
