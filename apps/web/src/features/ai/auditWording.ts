import { words, type AuditWording } from '../accounts/audit/index.ts';

export const wording: AuditWording = {
  nouns: { testQuestions: words('a pergunta de teste', 'the test question', 'la pregunta de prueba') },
  actionNames: {},
  fields: {
    aiMonthlyTokens: words('Limite mensal de tokens', 'Monthly cap of tokens', 'Límite mensual de tokens'),
    autoTranscribe: words('Transcrição automática', 'Automatic transcripts', 'Transcripción automática'),
    embeddingModel: words('Modelo de embeddings', 'Embedding model', 'Modelo de embeddings'),
    facts: words('Fatos esperados', 'Expected facts', 'Datos esperados'),
    fieldKeys: words('Preencher campos', 'Save fields', 'Guardar campos'),
    followUpUser: words('Agendar retorno', 'Schedule a follow-up', 'Programar seguimiento'),
    handsOver: words('Passar para a equipe', 'Hand over', 'Pasar al equipo'),
    opensDeals: words('Abrir negócio', 'Open a deal', 'Abrir negocio'),
    question: words('Pergunta', 'Question', 'Pregunta'),
    seesPictures: words('Ver fotos', 'See pictures', 'Ver fotos'),
    tagIds: words('Tags', 'Tags', 'Etiquetas'),
  },
};
