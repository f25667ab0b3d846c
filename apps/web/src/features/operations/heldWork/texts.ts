import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Envios retidos', en: 'Held sending', es: 'Envíos retenidos' },
  restored: {
    pt: 'Um backup foi restaurado. O que estava para sair pode já ter chegado aos clientes, e quem se descadastrou depois do backup não consta mais.',
    en: 'A backup was restored. What was about to leave may have reached customers already, and whoever opted out after the backup is no longer listed.',
    es: 'Se restauró una copia de seguridad. Lo que iba a salir puede haber llegado ya a los clientes, y quien se dio de baja después de la copia ya no consta.',
  },
  campaigns: { pt: 'Campanhas', en: 'Campaigns', es: 'Campañas' },
  schedules: { pt: 'Agendamentos', en: 'Schedules', es: 'Programaciones' },
  sequences: { pt: 'Sequências', en: 'Sequences', es: 'Secuencias' },
  rules: { pt: 'Regras', en: 'Rules', es: 'Reglas' },
  messages: { pt: 'Mensagens', en: 'Messages', es: 'Mensajes' },
  bots: { pt: 'Robôs e temporizadores', en: 'Bots and timers', es: 'Bots y temporizadores' },
  customers: { pt: 'Clientes: {count}', en: 'Customers: {count}', es: 'Clientes: {count}' },
  authorGone: {
    pt: 'Autor desativado ou excluído',
    en: 'Author disabled or deleted',
    es: 'Autor desactivado o eliminado',
  },
  release: { pt: 'Liberar', en: 'Release', es: 'Liberar' },
  releaseAll: { pt: 'Liberar tudo', en: 'Release all', es: 'Liberar todo' },
  releaseNamed: { pt: 'Liberar {name}', en: 'Release {name}', es: 'Liberar {name}' },
  releaseWarning: {
    pt: 'O que já passou da hora sai agora, e o resto na hora marcada. Quem já recebeu pode receber de novo.',
    en: 'What is overdue leaves now, and the rest at its time. Whoever has had it may get it again.',
    es: 'Lo atrasado sale ahora, y el resto a su hora. Quien ya lo recibió puede recibirlo de nuevo.',
  },
  discard: { pt: 'Descartar', en: 'Discard', es: 'Descartar' },
  discardAll: { pt: 'Descartar tudo', en: 'Discard all', es: 'Descartar todo' },
  discardNamed: { pt: 'Descartar {name}', en: 'Discard {name}', es: 'Descartar {name}' },
  campaignsDiscarded: {
    pt: 'Nada é enviado. A campanha fica cancelada, com seu relatório.',
    en: 'Nothing is sent. The campaign is cancelled, and keeps its report.',
    es: 'No se envía nada. La campaña queda cancelada, con su informe.',
  },
  schedulesDiscarded: {
    pt: 'Nada é enviado. O texto fica no calendário, marcado com erro.',
    en: 'Nothing is sent. The text stays on the calendar, marked as failed.',
    es: 'No se envía nada. El texto queda en el calendario, marcado con error.',
  },
  sequencesDiscarded: {
    pt: 'Nada é enviado. A sequência termina para quem estava nela, e continua ligada.',
    en: 'Nothing is sent. The sequence stops for those who were in it, and stays on.',
    es: 'No se envía nada. La secuencia se detiene para quienes estaban en ella, y sigue activa.',
  },
  rulesDiscarded: {
    pt: 'Nada é feito. Esses prazos são cancelados, e a regra continua ligada.',
    en: 'Nothing is done. Those timers are cancelled, and the rule stays on.',
    es: 'No se hace nada. Esos plazos se cancelan, y la regla sigue activa.',
  },
  messagesDiscarded: {
    pt: 'Nada é enviado. O texto fica na conversa, marcado com erro.',
    en: 'Nothing is sent. The text stays in its chat, marked as failed.',
    es: 'No se envía nada. El texto queda en el chat, marcado con error.',
  },
  botsDiscarded: {
    pt: 'Nada é enviado. Essas conversas passam para os atendentes.',
    en: 'Nothing is sent. Those conversations go to the agents.',
    es: 'No se envía nada. Esas conversaciones pasan a los agentes.',
  },
} satisfies Texts;
