import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  title: { pt: 'Perguntas sem resposta', en: 'Unanswered questions', es: 'Preguntas sin respuesta' },
  description: {
    pt: 'O que os clientes perguntaram e a IA não achou na base. Cada resposta vira um artigo.',
    en: 'What customers asked, and the AI did not find in the base. Each answer becomes an article.',
    es: 'Lo que preguntaron los clientes y la IA no halló en la base. Cada respuesta se vuelve un artículo.',
  },
  noRows: {
    pt: 'Nenhuma pergunta esperando',
    en: 'No question is waiting',
    es: 'Ninguna pregunta en espera',
  },
  empty: {
    pt: 'Quando a IA não souber responder, a pergunta aparece aqui.',
    en: 'When the AI cannot answer, the question shows here.',
    es: 'Cuando la IA no sepa responder, la pregunta aparece aquí.',
  },
  question: { pt: 'Pergunta', en: 'Question', es: 'Pregunta' },
  count: { pt: 'Atendimentos', en: 'Tickets', es: 'Tickets' },
  askedAt: { pt: 'Última vez', en: 'Last asked', es: 'Última vez' },
  article: { pt: 'Artigo', en: 'Article', es: 'Artículo' },
  answer: { pt: 'Responder', en: 'Answer', es: 'Responder' },
  answerTitle: {
    pt: 'Responder com um artigo',
    en: 'Answer with an article',
    es: 'Responder con un artículo',
  },
  asked: { pt: 'Como perguntaram', en: 'How it was asked', es: 'Cómo la preguntaron' },
  titleHint: {
    pt: 'São as palavras de um cliente. Tire nomes e dados pessoais.',
    en: 'These are a customer’s words. Take out names and personal details.',
    es: 'Son las palabras de un cliente. Quita nombres y datos personales.',
  },
  answered: {
    pt: 'Artigo salvo na base de conhecimento.',
    en: 'Article saved in the knowledge base.',
    es: 'Artículo guardado en la base de conocimiento.',
  },
  dismiss: { pt: 'Descartar', en: 'Dismiss', es: 'Descartar' },
  dismissNamed: { pt: 'Descartar “{name}”', en: 'Dismiss “{name}”', es: 'Descartar “{name}”' },
  dismissWarning: {
    pt: 'Ela sai da lista, e volta se alguém perguntar de novo.',
    en: 'It leaves the list, and comes back if someone asks again.',
    es: 'Sale de la lista, y vuelve si alguien pregunta de nuevo.',
  },
} satisfies Texts;
