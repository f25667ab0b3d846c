import { writeDuration } from '../../infra/durations/index.ts';
import type { Language, Translated } from '../../infra/language/index.ts';
import { figureUnits, type Figure } from './figures.ts';

/** The screen and the exported files call each thing the same. */
export const figureNames = {
  supportHappening: { pt: 'Atendendo agora', en: 'Attending now', es: 'Atendiendo ahora' },
  supportPending: { pt: 'Aguardando agora', en: 'Waiting now', es: 'En espera ahora' },
  supportStarted: { pt: 'Iniciados', en: 'Started', es: 'Iniciados' },
  supportFinished: { pt: 'Resolvidos', en: 'Resolved', es: 'Resueltos' },
  leads: { pt: 'Leads', en: 'Leads', es: 'Leads' },
  ratings: { pt: 'Avaliações', en: 'Ratings', es: 'Valoraciones' },
  firstReplyMedian: { pt: '1ª resposta, mediana', en: 'First reply, median', es: '1.ª respuesta, mediana' },
  firstReplyP90: {
    pt: '1ª resposta, 90%',
    en: 'First reply, 90%',
    es: '1.ª respuesta, 90%',
  },
  withinTarget: { pt: 'Dentro da meta', en: 'Within the target', es: 'Dentro de la meta' },
  avgWaitTime: { pt: 'Espera média', en: 'Mean wait', es: 'Espera media' },
  avgSupportTime: { pt: 'Duração média', en: 'Mean duration', es: 'Duración media' },
  satisfaction: { pt: 'Satisfação', en: 'Satisfaction', es: 'Satisfacción' },
  summary: { pt: 'Resumo', en: 'Summary', es: 'Resumen' },
  attendants: { pt: 'Atendentes', en: 'Agents', es: 'Agentes' },
  rating: { pt: 'Nota (1 a 3)', en: 'Score (1 to 3)', es: 'Nota (1 a 3)' },
  perDay: { pt: 'Iniciados por dia', en: 'Started per day', es: 'Iniciados por día' },
  perHour: { pt: 'Iniciados por hora', en: 'Started per hour', es: 'Iniciados por hora' },
  closingReasons: { pt: 'Motivos de encerramento', en: 'Closing reasons', es: 'Motivos de cierre' },
  noAgent: { pt: 'Sem atendente', en: 'No agent', es: 'Sin agente' },
  deletedAgent: { pt: 'Excluído', en: 'Deleted', es: 'Eliminado' },
  noReason: { pt: 'Sem motivo', en: 'No reason', es: 'Sin motivo' },
  heatMap: { pt: 'Horários de maior movimento', en: 'Busiest hours', es: 'Horas de más movimiento' },
} satisfies Record<string, Translated>;

/** For a row of the heat map. 1 January 2024 was a Monday. */
export const weekdayName = (row: number, language: Language): string =>
  new Intl.DateTimeFormat(language, { weekday: 'short', timeZone: 'UTC' }).format(Date.UTC(2024, 0, 1 + row));

export const conversationColumnNames = {
  protocol: { pt: 'Protocolo', en: 'Protocol', es: 'Protocolo' },
  contact: { pt: 'Contato', en: 'Contact', es: 'Contacto' },
  number: { pt: 'Número', en: 'Number', es: 'Número' },
  user: { pt: 'Atendente', en: 'Agent', es: 'Agente' },
  queue: { pt: 'Fila', en: 'Queue', es: 'Cola' },
  store: { pt: 'Loja', en: 'Store', es: 'Tienda' },
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  startedAt: { pt: 'Início', en: 'Start', es: 'Inicio' },
  closedAt: { pt: 'Fim', en: 'End', es: 'Fin' },
  waitSeconds: { pt: 'Espera', en: 'Wait', es: 'Espera' },
  replySeconds: { pt: '1ª resposta', en: 'First reply', es: '1.ª respuesta' },
  supportSeconds: { pt: 'Duração', en: 'Duration', es: 'Duración' },
  withinTarget: figureNames.withinTarget,
  rating: figureNames.rating,
  reason: { pt: 'Motivo', en: 'Reason', es: 'Motivo' },
} satisfies Record<string, Translated>;

const UNKNOWN = '–';

/** A figure as the screen and the weekly summary write it. */
export function writeFigure(figure: Figure, value: number | null, language: Language): string {
  if (value === null) return UNKNOWN;
  const unit = figureUnits[figure];
  if (unit === 'count' || unit === 'share')
    return new Intl.NumberFormat(language, unit === 'share' ? { style: 'percent' } : {}).format(value);
  return writeDuration(unit === 'minutes' ? value * 60 : value, { isExact: true });
}
