import type { Texts } from '../../../ui/index.ts';

export const fieldTexts = {
  details: { pt: 'Dados da Fila', en: 'Details', es: 'Datos de la cola' },
  hours: { pt: 'Horários de Atendimento', en: 'Opening hours', es: 'Horario de atención' },
  bot: { pt: 'Robô', en: 'Bot', es: 'Bot' },
  distribution: { pt: 'Distribuição', en: 'Assignment', es: 'Reparto' },
  notice: {
    pt: 'Mensagem de fora de expediente',
    en: 'Out-of-hours message',
    es: 'Mensaje de fuera de horario',
  },
  noticeHint: {
    pt: 'Sem ela, os horários não têm efeito.',
    en: 'Without it, the hours have no effect.',
    es: 'Sin él, los horarios no tienen efecto.',
  },
  saveHours: {
    pt: 'Clique em salvar para registar as alterações',
    en: 'Click Save to keep the changes',
    es: 'Haz clic en Guardar para registrar los cambios',
  },
  responderHint: {
    pt: 'Responde a quem entra na fila, se ela não tem um menu de opções.',
    en: 'Answers whoever joins the queue, unless it has a menu of options.',
    es: 'Responde a quien entra en la cola, si no tiene un menú de opciones.',
  },
  sendsBillCopy: { pt: 'Segunda via de boleto', en: 'Copy of a bill', es: 'Copia de la factura' },
  sendsBillCopyHint: {
    pt: 'Em vez disso, pede o CPF ou CNPJ e envia a cobrança em aberto, se o telefone for o do cadastro. Usa a chave do Asaas, das Configurações.',
    en: 'Instead, asks for the CPF or CNPJ and sends the open bill, if the phone is the one on record. Uses the Asaas key from Settings.',
    es: 'En su lugar, pide el CPF o CNPJ y envía el cobro pendiente, si el teléfono es el registrado. Usa la clave de Asaas, de Configuración.',
  },
  autoStart: { pt: 'Iniciar automaticamente', en: 'Start by itself', es: 'Iniciar automáticamente' },
  autoStartHint: {
    pt: 'O robô fala primeiro, sem esperar outra mensagem do cliente.',
    en: 'The bot speaks first, without waiting for another message.',
    es: 'El bot habla primero, sin esperar otro mensaje del cliente.',
  },
  assignment: { pt: 'Atribuição automática', en: 'Automatic assignment', es: 'Asignación automática' },
  assignmentHint: {
    pt: 'Quando o robô termina, o ticket vai para um atendente da fila que está online e não está ausente.',
    en: "Once the bot has finished, the ticket goes to one of the queue's agents who is online and not away.",
    es: 'Cuando el bot termina, el ticket va a un agente de la cola que está en línea y no está ausente.',
  },
  off: { pt: 'Desligada', en: 'Off', es: 'Apagada' },
  inTurn: { pt: 'Em rodízio', en: 'In turn', es: 'Por turnos' },
  leastBusy: {
    pt: 'Para quem tem menos tickets',
    en: 'To the least busy',
    es: 'A quien tiene menos tickets',
  },
  cap: { pt: 'Limite por atendente', en: 'Cap per agent', es: 'Límite por agente' },
  capHint: {
    pt: 'Quem já tem tantos tickets abertos não recebe mais. Em branco, sem limite.',
    en: 'Whoever has this many open tickets gets no more. Blank is no limit.',
    es: 'Quien ya tiene tantos tickets abiertos no recibe más. En blanco, sin límite.',
  },
  prefersLastAgent: {
    pt: 'Preferir o último atendente',
    en: 'Prefer the last agent',
    es: 'Preferir al último agente',
  },
  prefersLastAgentHint: {
    pt: 'O cliente volta para quem o atendeu, se estiver disponível.',
    en: 'Customers go back to whoever served them, if available.',
    es: 'El cliente vuelve con quien lo atendió, si está disponible.',
  },
  targets: { pt: 'Metas', en: 'Targets', es: 'Metas' },
  targetsText: {
    pt: 'A 75% de uma meta, o ticket fica âmbar e o atendente é avisado. Depois dela, fica vermelho e os supervisores são avisados. Deixe em branco a que não quiser.',
    en: 'At 75% of a target the ticket turns amber, and its agent is warned. Past it the ticket turns red, and supervisors are told. Leave empty any that you do not want.',
    es: 'Al 75% de una meta, el ticket se pone ámbar y se avisa al agente. Al superarla, se pone rojo y se avisa a los supervisores. Deja en blanco la que no quieras.',
  },
  countsHours: {
    pt: 'Só conta o horário de atendimento, sem os feriados.',
    en: 'Only opening hours count, and no holidays.',
    es: 'Solo cuenta el horario de atención, sin los feriados.',
  },
  countsAlways: {
    pt: 'Sem horário de atendimento nas configurações, noites e fins de semana também contam.',
    en: 'With no opening hours in the settings, nights and weekends count too.',
    es: 'Sin horario de atención en la configuración, las noches y los fines de semana también cuentan.',
  },
  reassigns: {
    pt: 'Passar a outro atendente se a resposta atrasar',
    en: 'Reassign when a reply is late',
    es: 'Pasar a otro agente si la respuesta se atrasa',
  },
  reassignsHint: {
    pt: 'Ao menos ocupado da fila que esteja online. Sem nenhum, o ticket fica onde está.',
    en: "To the least busy of the queue's agents who are online. With none, the ticket stays.",
    es: 'Al menos ocupado de la cola que esté en línea. Si no hay ninguno, el ticket se queda.',
  },
} satisfies Texts;
