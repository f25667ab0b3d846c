import type { FlowStart, NamedExit } from '@balcao/contracts';
import type { Texts } from '../../../../ui/index.ts';
import type { NodeKind } from './stepIcons.ts';

export const stepNames: Texts<NodeKind> = {
  start: { pt: 'Início', en: 'Start', es: 'Inicio' },
  message: { pt: 'Mensagem', en: 'Message', es: 'Mensaje' },
  choice: { pt: 'Botões ou lista', en: 'Buttons or list', es: 'Botones o lista' },
  question: { pt: 'Pergunta', en: 'Question', es: 'Pregunta' },
  condition: { pt: 'Condição', en: 'Condition', es: 'Condición' },
  hours: { pt: 'Expediente', en: 'Opening hours', es: 'Horario' },
  wait: { pt: 'Pausa', en: 'Wait', es: 'Pausa' },
  waitForReply: { pt: 'Esperar resposta', en: 'Wait for a reply', es: 'Esperar respuesta' },
  split: { pt: 'Sorteio', en: 'Random split', es: 'Sorteo' },
  request: { pt: 'Chamada HTTP', en: 'HTTP request', es: 'Llamada HTTP' },
  aiAnswer: { pt: 'IA responde', en: 'AI answers', es: 'IA responde' },
  aiClassify: { pt: 'IA classifica', en: 'AI classifies', es: 'IA clasifica' },
  aiExtract: { pt: 'IA extrai dados', en: 'AI extracts', es: 'IA extrae datos' },
  flow: { pt: 'Outro fluxo', en: 'Another flow', es: 'Otro flujo' },
  action: { pt: 'Ação', en: 'Action', es: 'Acción' },
  handOver: { pt: 'Passar para a equipe', en: 'Hand over', es: 'Pasar al equipo' },
};

export const exitNames: Texts<NamedExit> = {
  next: { pt: 'Depois', en: 'Then', es: 'Después' },
  yes: { pt: 'Sim', en: 'Yes', es: 'Sí' },
  no: { pt: 'Não', en: 'No', es: 'No' },
  open: { pt: 'Aberto', en: 'Open', es: 'Abierto' },
  closed: { pt: 'Fechado', en: 'Closed', es: 'Cerrado' },
  replied: { pt: 'Respondeu', en: 'Answered', es: 'Respondió' },
  timeout: { pt: 'Sem resposta', en: 'No answer', es: 'Sin respuesta' },
  invalid: { pt: 'Errou ou recusou', en: 'Wrong or declined', es: 'Falló o se negó' },
  unknown: { pt: 'Não soube', en: 'Did not know', es: 'No supo' },
  other: { pt: 'Nenhum destes', en: 'None of these', es: 'Ninguno de estos' },
  missing: { pt: 'Faltou algo', en: 'Something is missing', es: 'Faltó algo' },
  failed: { pt: 'Falhou', en: 'Failed', es: 'Falló' },
};

export const startNames: Texts<FlowStart['kind']> = {
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  queue: { pt: 'Fila', en: 'Queue', es: 'Cola' },
  keyword: { pt: 'Palavra-chave', en: 'Keyword', es: 'Palabra clave' },
  ad: { pt: 'Anúncio', en: 'Ad', es: 'Anuncio' },
  link: { pt: 'Link rastreado', en: 'Tracked link', es: 'Enlace rastreado' },
  campaign: { pt: 'Resposta a campanha', en: 'Campaign reply', es: 'Respuesta a campaña' },
  agent: { pt: 'Por um atendente', en: 'By an agent', es: 'Por un agente' },
};

export const texts = {
  noStart: {
    pt: 'Por uma regra ou outro fluxo',
    en: 'By a rule or another flow',
    es: 'Por una regla u otro flujo',
  },
  gone: { pt: '(excluído)', en: '(deleted)', es: '(eliminado)' },
  companyHours: { pt: 'O da empresa', en: "The company's", es: 'El de la empresa' },
  byChance: { pt: 'Um caminho ao acaso', en: 'One branch, by chance', es: 'Un camino al azar' },
  withSummary: {
    pt: 'Com um resumo das respostas',
    en: 'With a summary of the answers',
    es: 'Con un resumen de las respuestas',
  },
  branch: { pt: 'Caminho {number}', en: 'Branch {number}', es: 'Camino {number}' },
  option: { pt: 'Opção {number}', en: 'Choice {number}', es: 'Opción {number}' },
  worked: { pt: 'Deu certo', en: 'Worked', es: 'Funcionó' },
} satisfies Texts;
