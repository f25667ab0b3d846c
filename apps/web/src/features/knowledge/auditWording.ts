import { words, type AuditWording } from '../accounts/audit/index.ts';

export const wording: AuditWording = {
  nouns: {
    knowledgeSources: words('a fonte de conhecimento', 'the knowledge source', 'la fuente de conocimiento'),
    unansweredQuestions: words(
      'a pergunta sem resposta',
      'the unanswered question',
      'la pregunta sin respuesta',
    ),
  },
  actionNames: {
    'knowledgeSources.createArticle': words('Escreveu o artigo', 'Wrote the article', 'Escribió el artículo'),
    'knowledgeSources.createSite': words('Adicionou o site', 'Added the site', 'Añadió el sitio'),
    'knowledgeSources.refresh': words(
      'Mandou reler a fonte',
      'Asked for a new reading of',
      'Pidió releer la fuente',
    ),
    'unansweredQuestions.answer': words(
      'Respondeu a uma pergunta com o artigo',
      'Answered a question with the article',
      'Respondió una pregunta con el artículo',
    ),
  },
  fields: {
    audience: words('Público', 'Audience', 'Público'),
    failure: words('Falha', 'Failure', 'Fallo'),
    fileName: words('Arquivo', 'File', 'Archivo'),
    kind: words('Tipo', 'Kind', 'Tipo'),
    pageCount: words('Páginas', 'Pages', 'Páginas'),
    passageCount: words('Trechos', 'Passages', 'Fragmentos'),
    readAt: words('Última leitura', 'Last read', 'Última lectura'),
    unreadPages: words('Páginas não lidas', 'Unread pages', 'Páginas no leídas'),
  },
};
