import type { Texts } from '../../../ui/index.ts';

export const texts = {
  audience: { pt: 'Quem pode saber disto?', en: 'Who may know this?', es: '¿Quién puede saber esto?' },
  customers: { pt: 'Clientes', en: 'Customers', es: 'Clientes' },
  customersHint: {
    pt: 'A IA pode dizer a qualquer cliente tudo o que está aqui.',
    en: 'The AI may tell any customer anything that is here.',
    es: 'La IA puede decir a cualquier cliente todo lo que hay aquí.',
  },
  agents: { pt: 'Só atendentes', en: 'Agents only', es: 'Solo agentes' },
  agentsHint: {
    pt: 'Para custos, descontos e regras internas. Nunca chega ao robô.',
    en: 'For costs, discounts and internal rules. It never reaches the bot.',
    es: 'Para costes, descuentos y reglas internas. Nunca llega al bot.',
  },
  titleField: { pt: 'Título', en: 'Title', es: 'Título' },
  text: { pt: 'Texto', en: 'Text', es: 'Texto' },
  textHint: {
    pt: 'Um assunto por parágrafo, com as palavras que os clientes usam.',
    en: 'One subject to a paragraph, in the words that customers use.',
    es: 'Un tema por párrafo, con las palabras que usan los clientes.',
  },
} satisfies Texts;
