import type { AiFeature, HandOverReason } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Uso e resultados da IA', en: 'AI usage and results', es: 'Uso y resultados de la IA' },
  description: {
    pt: 'O que a IA resolveu, e quantos tokens gastou.',
    en: 'What the AI resolved, and how many tokens it spent.',
    es: 'Qué resolvió la IA, y cuántos tokens gastó.',
  },
  month: { pt: 'Mês', en: 'Month', es: 'Mes' },
  options: { pt: 'Limite e transcrição', en: 'Cap and transcripts', es: 'Límite y transcripción' },
  cap: { pt: 'Limite mensal de tokens', en: 'Monthly cap of tokens', es: 'Límite mensual de tokens' },
  capHint: {
    pt: 'Ao chegar nele, a IA para e a equipe atende, até o mês virar. Com 0, ela não é usada.',
    en: 'Once it is reached, the AI stops and the team answers, until the month ends. With 0, it is not used.',
    es: 'Al alcanzarlo, la IA se detiene y atiende el equipo, hasta fin de mes. Con 0, no se usa.',
  },
  autoTranscribe: {
    pt: 'Transcrever áudios automaticamente',
    en: 'Transcribe audio automatically',
    es: 'Transcribir audios automáticamente',
  },
  autoTranscribeHint: {
    pt: 'Cada áudio de cliente, ao chegar, fora os de grupos. Gasta tokens.',
    en: 'Each customer’s audio, as it arrives, except in groups. It spends tokens.',
    es: 'Cada audio de un cliente, al llegar, salvo en grupos. Gasta tokens.',
  },
  saved: { pt: 'Opções salvas.', en: 'Options saved.', es: 'Opciones guardadas.' },
  results: { pt: 'Conversas', en: 'Conversations', es: 'Conversaciones' },
  served: { pt: 'Atendidas pela IA', en: 'Served by the AI', es: 'Atendidas por la IA' },
  resolved: { pt: 'Resolvidas sem a equipe', en: 'Resolved without the team', es: 'Resueltas sin el equipo' },
  handedOver: { pt: 'Passadas à equipe', en: 'Handed over', es: 'Pasadas al equipo' },
  open: { pt: 'Ainda abertas', en: 'Still open', es: 'Aún abiertas' },
  rating: {
    pt: 'Nota {score} de 3 ({count})',
    en: 'Rated {score} of 3 ({count})',
    es: 'Nota {score} de 3 ({count})',
  },
  noRating: { pt: 'Sem notas', en: 'No ratings', es: 'Sin notas' },
  why: { pt: 'Por que passou à equipe', en: 'Why it handed over', es: 'Por qué pasó al equipo' },
  resolvedByPrompt: { pt: 'Resolvidas por prompt', en: 'Resolved, by prompt', es: 'Resueltas por prompt' },
  outOf: { pt: '{part} de {whole}', en: '{part} of {whole}', es: '{part} de {whole}' },
  tokens: { pt: 'Tokens', en: 'Tokens', es: 'Tokens' },
  total: { pt: '{count} no mês', en: '{count} in the month', es: '{count} en el mes' },
  ofCap: {
    pt: '{part} do limite mensal de {whole}',
    en: '{part} of the monthly cap of {whole}',
    es: '{part} del límite mensual de {whole}',
  },
  outsideCap: {
    pt: 'Mais {count} na busca da base de conhecimento, que não contam para o limite.',
    en: 'And {count} for the knowledge base’s search, which do not count towards the cap.',
    es: 'Y {count} en la búsqueda de la base de conocimiento, que no cuentan para el límite.',
  },
  capReached: {
    pt: 'O limite foi atingido. Os clientes vão para a equipe.',
    en: 'The cap has been reached. Customers go to the team.',
    es: 'Se alcanzó el límite. Los clientes pasan al equipo.',
  },
  byDay: { pt: 'Por dia, até {most}', en: 'By day, up to {most}', es: 'Por día, hasta {most}' },
  byPrompt: { pt: 'Por prompt', en: 'By prompt', es: 'Por prompt' },
  byFeature: { pt: 'Por recurso', en: 'By feature', es: 'Por función' },
  nothing: { pt: 'Nada neste mês.', en: 'Nothing in this month.', es: 'Nada en este mes.' },
} satisfies Texts;

export const featureNames: Texts<AiFeature> = {
  bot: { pt: 'Respostas a clientes', en: 'Answers to customers', es: 'Respuestas a clientes' },
  flow: { pt: 'Passos de fluxos', en: 'Steps of flows', es: 'Pasos de flujos' },
  suggestion: { pt: 'Sugestões', en: 'Suggestions', es: 'Sugerencias' },
  summary: { pt: 'Resumos', en: 'Summaries', es: 'Resúmenes' },
  rewrite: { pt: 'Reescrita e tradução', en: 'Rewriting and translating', es: 'Reescritura y traducción' },
  transcript: { pt: 'Transcrições', en: 'Transcripts', es: 'Transcripciones' },
  embedding: { pt: 'Busca na base', en: 'Searching the base', es: 'Búsqueda en la base' },
  test: { pt: 'Testes e simulador', en: 'Tests and simulator', es: 'Pruebas y simulador' },
};

export const reasonNames: Texts<HandOverReason> = {
  asked: {
    pt: 'O cliente ou a IA pediu',
    en: 'The customer or the AI asked',
    es: 'Lo pidió el cliente o la IA',
  },
  unanswered: { pt: 'Não encontrou a resposta', en: 'It found no answer', es: 'No encontró la respuesta' },
  price: {
    pt: 'Deu um preço sem fonte',
    en: 'It gave a price with no source',
    es: 'Dio un precio sin fuente',
  },
  cap: { pt: 'Limite mensal', en: 'Monthly cap', es: 'Límite mensual' },
  failure: { pt: 'Falha', en: 'Failure', es: 'Fallo' },
  agent: { pt: 'Um atendente assumiu', en: 'An agent stepped in', es: 'Intervino un agente' },
};
