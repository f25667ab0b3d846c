import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Agendamentos', en: 'Schedules', es: 'Programaciones' },
  inZone: {
    pt: 'No horário da empresa ({zone}).',
    en: "In the company's time ({zone}).",
    es: 'En la hora de la empresa ({zone}).',
  },
  add: { pt: 'Novo agendamento', en: 'New schedule', es: 'Nueva programación' },
  titled: { pt: 'Agendamento: {status}', en: 'Schedule: {status}', es: 'Programación: {status}' },
  PENDENTE: { pt: 'Pendente', en: 'Pending', es: 'Pendiente' },
  AGENDADA: { pt: 'Enviando', en: 'Sending', es: 'Enviando' },
  ENVIADA: { pt: 'Enviada', en: 'Sent', es: 'Enviada' },
  held: { pt: 'Retida', en: 'Held', es: 'Retenida' },
  cancelled: { pt: 'Cancelada', en: 'Cancelled', es: 'Cancelada' },
  ERRO: { pt: 'Erro de Envio', en: 'Sending failed', es: 'Error de envío' },

  view: { pt: 'Visualização', en: 'View', es: 'Vista' },
  month: { pt: 'Mês', en: 'Month', es: 'Mes' },
  week: { pt: 'Semana', en: 'Week', es: 'Semana' },
  workWeek: { pt: 'Semana de trabalho', en: 'Work week', es: 'Semana laboral' },
  day: { pt: 'Dia', en: 'Day', es: 'Día' },
  agenda: { pt: 'Agenda', en: 'Agenda', es: 'Agenda' },
  today: { pt: 'Hoje', en: 'Today', es: 'Hoy' },
  previous: { pt: 'Anterior', en: 'Previous', es: 'Anterior' },
  next: { pt: 'Próximo', en: 'Next', es: 'Siguiente' },
  noneInRange: {
    pt: 'Nenhum agendamento neste período.',
    en: 'No schedules in this period.',
    es: 'Ninguna programación en este período.',
  },

  contact: { pt: 'Contato', en: 'Contact', es: 'Contacto' },
  message: { pt: 'Mensagem', en: 'Message', es: 'Mensaje' },
  noTemplate: { pt: 'Nenhum: texto livre', en: 'None: free text', es: 'Ninguna: texto libre' },
  windowMayBeClosed: {
    pt: 'Um texto livre só sai se o cliente tiver escrito nas 24 horas anteriores. Um modelo sai sempre.',
    en: 'A free text leaves only if the customer has written in the 24 hours before. A template always does.',
    es: 'Un texto libre solo sale si el cliente escribió en las 24 horas anteriores. Una plantilla sale siempre.',
  },
  needsWindow: {
    pt: 'A mensagem só sai se o cliente tiver escrito nas 24 horas anteriores.',
    en: 'The message leaves only if the customer has written in the 24 hours before.',
    es: 'El mensaje solo sale si el cliente escribió en las 24 horas anteriores.',
  },
  mayHaveWindow: {
    pt: 'Pela API oficial, um texto livre pode ser recusado. Escolha a conexão para usar um modelo.',
    en: 'On the official API a free text may be refused. Choose the connection to use a template.',
    es: 'Por la API oficial, un texto libre puede rechazarse. Elige la conexión para usar una plantilla.',
  },
  messageHint: {
    pt: 'Aceita variáveis: {variables}',
    en: 'Takes variables: {variables}',
    es: 'Admite variables: {variables}',
  },
  sendAt: { pt: 'Data de agendamento', en: 'Send at', es: 'Fecha de envío' },
  zoneHint: { pt: 'Horário de {zone}', en: 'Time in {zone}', es: 'Hora de {zone}' },
  hasPassed: { pt: 'Este horário já passou', en: 'This time has passed', es: 'Esta hora ya pasó' },
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  usualConnection: {
    pt: 'A da conversa, ou a padrão',
    en: "The chat's, or the default",
    es: 'La del chat, o la habitual',
  },
  cancelsOnReply: {
    pt: 'Cancelar se o cliente escrever antes',
    en: 'Cancel if the customer writes first',
    es: 'Cancelar si el cliente escribe antes',
  },
  picture: { pt: 'Imagem', en: 'Picture', es: 'Imagen' },
  alreadyPlanned: {
    pt: 'Já agendado para este contato: {times}',
    en: 'Already scheduled for this contact: {times}',
    es: 'Ya programado para este contacto: {times}',
  },
  saved: {
    pt: 'Agendamento salvo com sucesso.',
    en: 'Schedule saved successfully.',
    es: 'Programación guardada con éxito.',
  },

  sentAt: { pt: 'Enviada em {time}.', en: 'Sent on {time}.', es: 'Enviada el {time}.' },
  inLine: {
    pt: 'Aguardando o WhatsApp. Se o número estiver desconectado, ela sai quando ele voltar, em até 24 horas.',
    en: 'Waiting for WhatsApp. If the number is offline, it leaves when that is back, within 24 hours.',
    es: 'Esperando a WhatsApp. Si el número está desconectado, sale cuando vuelva, en un plazo de 24 horas.',
  },
  leftUnedited: {
    pt: 'Ela saiu enquanto você editava. Este texto não foi enviado:',
    en: 'It left while you were editing. This text was not sent:',
    es: 'Salió mientras editabas. Este texto no se envió:',
  },
  restore: {
    pt: 'Veio de um backup e só sai depois que um administrador a liberar.',
    en: 'It came from a backup, and leaves only once an admin releases it.',
    es: 'Vino de una copia de seguridad y solo sale cuando un administrador la libere.',
  },
  author: {
    pt: 'Quem a escreveu foi desativado ou excluído. Ela só sai depois que um administrador a liberar.',
    en: 'Its author was disabled or deleted. It leaves only once an admin releases it.',
    es: 'Su autor fue desactivado o eliminado. Solo sale cuando un administrador la libere.',
  },
  sendNow: { pt: 'Enviar agora', en: 'Send now', es: 'Enviar ahora' },
  delete: { pt: 'Excluir agendamento', en: 'Delete schedule', es: 'Eliminar programación' },
  deleted: { pt: 'Agendamento excluído.', en: 'Schedule deleted.', es: 'Programación eliminada.' },
  willNotGo: {
    pt: 'A mensagem não será enviada.',
    en: 'The message will not be sent.',
    es: 'El mensaje no se enviará.',
  },
  staysInChat: {
    pt: 'A mensagem enviada continua na conversa.',
    en: 'The sent message stays in its chat.',
    es: 'El mensaje enviado sigue en el chat.',
  },
} satisfies Texts;
