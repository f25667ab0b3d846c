import type { Translated } from '@balcao/contracts';

export const toCustomers = {
  /** For a model that hands over without a word. */
  handingOver: {
    pt: 'Vou passar sua conversa para a nossa equipe. Aguarde um instante.',
    en: 'I am passing your conversation to our team. One moment, please.',
    es: 'Voy a pasar tu conversación a nuestro equipo. Espera un momento.',
  },
  notFound: {
    pt: 'Não encontrei essa informação. Vou passar sua conversa para a nossa equipe.',
    en: 'I could not find that information. I am passing your conversation to our team.',
    es: 'No encontré esa información. Voy a pasar tu conversación a nuestro equipo.',
  },
} satisfies Record<string, Translated>;

export const toAgents = {
  summary: { pt: 'Resumo da IA', en: 'The AI’s summary', es: 'Resumen de la IA' },
  notFound: {
    pt: 'A IA não encontrou resposta para',
    en: 'The AI found no answer to',
    es: 'La IA no encontró respuesta a',
  },
  earlier: { pt: 'Antes, o cliente disse', en: 'Earlier, the customer said', es: 'Antes, el cliente dijo' },
  name: { pt: 'Nome', en: 'Name', es: 'Nombre' },
  email: { pt: 'E-mail', en: 'E-mail', es: 'Correo' },
  tag: { pt: 'Tag', en: 'Tag', es: 'Etiqueta' },
  deal: {
    pt: 'Negócio, se não havia um aberto',
    en: 'Deal, unless one was open',
    es: 'Negocio, si no había uno abierto',
  },
  followUp: { pt: 'Retorno', en: 'Follow-up', es: 'Seguimiento' },
} satisfies Record<string, Translated>;
