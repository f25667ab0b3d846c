import type { RuleOutcome } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Regras', en: 'Rules', es: 'Reglas' },
  description: {
    pt: 'Quando algo acontece ou um prazo passa, o sistema age sozinho.',
    en: 'When something happens or a time passes, the system acts by itself.',
    es: 'Cuando algo pasa o vence un plazo, el sistema actúa solo.',
  },
  add: { pt: 'Nova regra', en: 'New rule', es: 'Nueva regla' },
  edit: { pt: 'Editar regra', en: 'Edit rule', es: 'Editar regla' },
  noRows: { pt: 'Nenhuma regra ainda', en: 'No rules yet', es: 'Aún no hay reglas' },
  empty: {
    pt: 'Retome quem parou de responder, cobre um Pix em aberto ou encaminhe por palavra-chave.',
    en: 'Follow up a silent lead, chase an unpaid Pix or route by keyword.',
    es: 'Retoma a quien dejó de responder, reclama un Pix pendiente o dirige por palabra clave.',
  },
  seeRecipes: { pt: 'Ver receitas', en: 'See recipes', es: 'Ver recetas' },
  saved: { pt: 'Regra salva.', en: 'Rule saved.', es: 'Regla guardada.' },
  deleted: { pt: 'Regra excluída.', en: 'Rule deleted.', es: 'Regla eliminada.' },
  deleteWarning: {
    pt: 'Seu histórico e os prazos em contagem vão junto. O que ela já fez fica.',
    en: 'Its log and its running timers go with it. What it has done stays.',
    es: 'Su historial y los plazos en curso se van con ella. Lo que ya hizo se queda.',
  },
  offWarning: {
    pt: 'Os prazos em contagem são cancelados, e não voltam se você a ligar de novo.',
    en: 'Its running timers are cancelled, and do not come back if you turn it on again.',
    es: 'Los plazos en curso se cancelan, y no vuelven si la activas de nuevo.',
  },
  does: { pt: 'O que faz', en: 'What it does', es: 'Qué hace' },
  when: { pt: 'Quando', en: 'When', es: 'Cuando' },
  if: { pt: 'Se', en: 'If', es: 'Si' },
  thenDo: { pt: 'Então', en: 'Then', es: 'Entonces' },
  ifAll: { pt: ', se {conditions}', en: ', if {conditions}', es: ', si {conditions}' },
  trigger: { pt: 'O que acontece', en: 'What happens', es: 'Qué pasa' },
  for: { pt: 'Por quanto tempo', en: 'For how long', es: 'Durante cuánto tiempo' },
  wait: { pt: 'Esperar antes de agir', en: 'Wait before acting', es: 'Esperar antes de actuar' },
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  any: { pt: 'Qualquer uma', en: 'Any', es: 'Cualquiera' },
  stage: { pt: 'Etapa', en: 'Stage', es: 'Etapa' },
  dateField: { pt: 'Campo de data', en: 'Date field', es: 'Campo de fecha' },
  choose: { pt: 'Escolher', en: 'Choose', es: 'Elegir' },
  noDateField: {
    pt: 'Crie antes um campo de contato do tipo data, em Configurações.',
    en: 'First add a contact field of the date type, in Settings.',
    es: 'Crea antes un campo de contacto de tipo fecha, en Configuración.',
  },
  day: { pt: 'Dia', en: 'Day', es: 'Día' },
  days: { pt: 'Dias', en: 'Days', es: 'Días' },
  onTheDay: { pt: 'No dia', en: 'On the day', es: 'El mismo día' },
  daysBefore: { pt: 'Dias antes', en: 'Days before', es: 'Días antes' },
  daysAfter: { pt: 'Dias depois', en: 'Days after', es: 'Días después' },
  time: { pt: 'Hora', en: 'Time', es: 'Hora' },
  isYearly: {
    pt: 'Todo ano, como um aniversário',
    en: 'Every year, like a birthday',
    es: 'Cada año, como un cumpleaños',
  },
  always: {
    pt: 'Sem condições, vale para todos.',
    en: 'With no condition, it holds for everyone.',
    es: 'Sin condiciones, vale para todos.',
  },
  action: { pt: 'Ação {number}', en: 'Action {number}', es: 'Acción {number}' },
  moveUp: { pt: 'Subir a ação {number}', en: 'Move action {number} up', es: 'Subir la acción {number}' },
  removeAction: {
    pt: 'Tirar a ação {number}',
    en: 'Remove action {number}',
    es: 'Quitar la acción {number}',
  },
  addAction: { pt: 'Adicionar ação', en: 'Add an action', es: 'Añadir acción' },
  keepsHours: {
    pt: 'Só no horário de envio',
    en: 'Only in sending hours',
    es: 'Solo en el horario de envío',
  },
  keepsHoursHint: {
    pt: 'O dos ajustes de campanhas ou, se não houver, das 8h às 20h. Fora dele, a regra espera.',
    en: 'Those of the campaign settings or, with none, 08:00 to 20:00. Outside them, the rule waits.',
    es: 'El de los ajustes de campañas o, si no hay, de 8:00 a 20:00. Fuera de él, la regla espera.',
  },
  includesPast: {
    pt: 'Incluir quem já está nessa situação ({count})',
    en: 'Include those who are already in this state ({count})',
    es: 'Incluir a quienes ya están en esta situación ({count})',
  },
  includesPastHint: {
    pt: 'Sem isto, a regra vale só para o que acontecer daqui em diante.',
    en: 'Without this, the rule heeds only what happens from now on.',
    es: 'Sin esto, la regla solo vale para lo que pase de ahora en adelante.',
  },
  turnOnWithPast: {
    pt: 'Ligar e incluir {count}',
    en: 'Turn on and include {count}',
    es: 'Activar e incluir {count}',
  },
  show: { pt: 'Mostrar', en: 'Show', es: 'Mostrar' },
  all: { pt: 'Tudo o que foi decidido', en: 'All that was decided', es: 'Todo lo decidido' },
} satisfies Texts;

export const outcomes: Texts<RuleOutcome> = {
  fired: { pt: 'Agiu', en: 'Fired', es: 'Actuó' },
  skipped: { pt: 'Não agiu', en: 'Did not fire', es: 'No actuó' },
  failed: { pt: 'Falhou', en: 'Failed', es: 'Falló' },
  withdrawn: { pt: 'Mensagem retirada', en: 'Message withdrawn', es: 'Mensaje retirado' },
  waiting: { pt: 'Prazo em contagem', en: 'Timer running', es: 'Plazo en curso' },
  queued: {
    pt: 'Espera o horário ou a vez',
    en: 'Waits for hours or its turn',
    es: 'Espera el horario o su turno',
  },
};
