import type { Language, Translated } from '../../infra/language/index.ts';

/** The screen and the exported files call each thing the same. */
export const figureNames = {
  supportHappening: { pt: 'Em atendimento agora', en: 'Being attended now', es: 'En atención ahora' },
  supportPending: { pt: 'Aguardando agora', en: 'Waiting now', es: 'En espera ahora' },
  supportStarted: { pt: 'Iniciados', en: 'Started', es: 'Iniciadas' },
  supportFinished: { pt: 'Finalizados', en: 'Resolved', es: 'Finalizadas' },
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
  perDay: { pt: 'Iniciados por dia', en: 'Started per day', es: 'Iniciadas por día' },
  perHour: { pt: 'Iniciados por hora', en: 'Started per hour', es: 'Iniciadas por hora' },
  closingReasons: { pt: 'Motivos de encerramento', en: 'Closing reasons', es: 'Motivos de cierre' },
  noAgent: { pt: 'Sem atendente', en: 'No agent', es: 'Sin agente' },
  deletedAgent: { pt: 'Excluído', en: 'Deleted', es: 'Eliminado' },
  noReason: { pt: 'Sem motivo', en: 'No reason', es: 'Sin motivo' },
  heatMap: { pt: 'Horários de maior movimento', en: 'Busiest hours', es: 'Horas de más movimiento' },
} satisfies Record<string, Translated>;

/** For a row of the heat map. 1 January 2024 was a Monday. */
export const weekdayName = (row: number, language: Language): string =>
  new Intl.DateTimeFormat(language, { weekday: 'short', timeZone: 'UTC' }).format(Date.UTC(2024, 0, 1 + row));
