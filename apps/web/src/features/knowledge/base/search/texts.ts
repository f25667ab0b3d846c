import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  title: {
    pt: 'Buscar na base de conhecimento',
    en: 'Search the knowledge base',
    es: 'Buscar en la base de conocimiento',
  },
  placeholder: {
    pt: 'Uma pergunta, ou algumas palavras',
    en: 'A question, or a few words',
    es: 'Una pregunta, o unas palabras',
  },
  start: { pt: 'O que você quer saber?', en: 'What do you want to know?', es: '¿Qué quieres saber?' },
  startHint: {
    pt: 'A busca cobre os arquivos, os artigos e o site da empresa.',
    en: 'The search covers the company’s files, articles and site.',
    es: 'La búsqueda abarca los archivos, los artículos y el sitio de la empresa.',
  },
  noMatchHint: { pt: 'Tente outras palavras.', en: 'Try other words.', es: 'Prueba con otras palabras.' },
  insert: { pt: 'Inserir', en: 'Insert', es: 'Insertar' },
  insertHint: {
    pt: 'Selecione uma parte do trecho para inserir só ela.',
    en: 'Select part of a passage to insert only that.',
    es: 'Selecciona parte de un fragmento para insertar solo eso.',
  },
  asBot: {
    pt: 'Ver só o que o robô encontra',
    en: 'Show only what the bot finds',
    es: 'Ver solo lo que encuentra el bot',
  },
} satisfies Texts;
