import type { SettingKey } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Configurações gerais', en: 'General settings', es: 'Configuración general' },
  description: {
    pt: 'Valem para toda a empresa.',
    en: 'They apply to the whole company.',
    es: 'Se aplican a toda la empresa.',
  },
  hours: { pt: 'Horários', en: 'Hours', es: 'Horarios' },
  superDescription: {
    pt: 'Empresas, Planos e Ajuda valem para toda a plataforma.',
    en: 'Companies, Plans and Help apply to the whole platform.',
    es: 'Empresas, Planes y Ayuda se aplican a toda la plataforma.',
  },
  options: { pt: 'Opções', en: 'Options', es: 'Opciones' },
  saved: { pt: 'Operação atualizada com sucesso.', en: 'Settings saved.', es: 'Configuración guardada.' },
  region: { pt: 'Região', en: 'Region', es: 'Región' },
  service: { pt: 'Atendimento', en: 'Service', es: 'Atención' },
  team: { pt: 'Equipe', en: 'Team', es: 'Equipo' },

  timeZone: { pt: 'Fuso horário', en: 'Time zone', es: 'Zona horaria' },
  timeZoneHint: {
    pt: 'O horário em que a empresa trabalha.',
    en: 'The time that the company works by.',
    es: 'La hora con la que trabaja la empresa.',
  },
  defaultCountryCode: { pt: 'Código do país', en: 'Country code', es: 'Código de país' },
  defaultCountryCodeHint: {
    pt: 'Para números digitados sem ele. Brasil: 55.',
    en: 'For numbers typed without one. Brazil: 55.',
    es: 'Para números escritos sin él. Brasil: 55.',
  },
  returnWindow: {
    pt: 'Janela de retorno (minutos)',
    en: 'Return window (minutes)',
    es: 'Ventana de regreso (minutos)',
  },
  returnWindowHint: {
    pt: 'Quem escreve de novo nesse prazo, depois de resolvido, volta à mesma fila sem saudação.',
    en: 'A customer who writes again this soon after a ticket is resolved goes back to the same queue, with no greeting.',
    es: 'Quien vuelve a escribir en este plazo, tras resolverse, regresa a la misma cola sin saludo.',
  },
  sendGreetingMessageOneQueues: {
    pt: 'Enviar saudação quando há só uma fila',
    en: 'Send the greeting when there is only one queue',
    es: 'Enviar el saludo cuando hay una sola cola',
  },
  sendGreetingMessageOneQueuesHint: {
    pt: 'O cliente recebe a saudação da conexão, mesmo sem ter fila a escolher.',
    en: "The customer gets the connection's greeting even with no queue to choose.",
    es: 'El cliente recibe el saludo de la conexión aunque no tenga cola que elegir.',
  },
  CheckMsgIsGroup: {
    pt: 'Ignorar mensagens de grupos',
    en: 'Ignore group messages',
    es: 'Ignorar mensajes de grupos',
  },
  CheckMsgIsGroupHint: {
    pt: 'Desligado, cada grupo em que o número está vira um ticket.',
    en: 'When off, each group that the number is in becomes a ticket.',
    es: 'Si está desactivado, cada grupo en el que está el número se convierte en un ticket.',
  },
  automation: { pt: 'Automação', en: 'Automation', es: 'Automatización' },
  userRating: { pt: 'Pedir avaliação', en: 'Ask for a rating', es: 'Pedir valoración' },
  userRatingHint: {
    pt: 'Ao resolver, o cliente é convidado a dar uma nota de 1 a 3.',
    en: 'On resolving, the customer is asked for a score from 1 to 3.',
    es: 'Al resolver, se pide al cliente una nota de 1 a 3.',
  },
  call: { pt: 'Aceitar chamadas', en: 'Accept calls', es: 'Aceptar llamadas' },
  callHint: {
    pt: 'Desligado, quem liga recebe um pedido para escrever.',
    en: 'When off, a caller is asked to write instead.',
    es: 'Si está desactivado, a quien llama se le pide que escriba.',
  },
  sendGreetingAccepted: { pt: 'Saudar ao aceitar', en: 'Greet on accepting', es: 'Saludar al aceptar' },
  sendGreetingAcceptedHint: {
    pt: 'O cliente fica sabendo quem vai atendê-lo.',
    en: 'The customer is told who will help them.',
    es: 'El cliente sabe quién lo atenderá.',
  },
  sendMsgTransfTicket: {
    pt: 'Avisar das transferências',
    en: 'Announce transfers',
    es: 'Avisar de las transferencias',
  },
  sendMsgTransfTicketHint: {
    pt: 'O cliente fica sabendo da nova fila ou do novo atendente.',
    en: 'The customer is told of the new queue or agent.',
    es: 'El cliente se entera de la nueva cola o del nuevo agente.',
  },
  scheduleType: { pt: 'Horário de atendimento', en: 'Opening hours', es: 'Horario de atención' },
  scheduleTypeHint: {
    pt: 'Fora dele, o cliente recebe um aviso e os robôs esperam.',
    en: 'Outside them, the customer gets a notice and bots wait.',
    es: 'Fuera de él, el cliente recibe un aviso y los bots esperan.',
  },
  disabled: { pt: 'Sempre aberto', en: 'Always open', es: 'Siempre abierto' },
  queue: { pt: 'Por fila', en: 'By queue', es: 'Por cola' },
  company: { pt: 'Da empresa', en: "The company's", es: 'De la empresa' },
  chatBotType: { pt: 'Tipo de menu', en: 'Menu type', es: 'Tipo de menú' },
  chatBotTypeHint: {
    pt: 'Uma lista numerada, que todo WhatsApp mostra.',
    en: 'A numbered list, which every WhatsApp shows.',
    es: 'Una lista numerada, que todo WhatsApp muestra.',
  },
  text: { pt: 'Texto', en: 'Text', es: 'Texto' },
  asaas: { pt: 'Token do Asaas', en: 'Asaas token', es: 'Token de Asaas' },
  asaasHint: {
    pt: 'A chave de API da sua conta, para as filas que enviam segunda via. Não é exibida depois de salva.',
    en: 'Your account’s API key, for the queues that send bill copies. It is not shown once saved.',
    es: 'La clave de API de tu cuenta, para las colas que envían copias de facturas. No se muestra una vez guardada.',
  },
  botLanguage: { pt: 'Idioma dos avisos', en: 'Language of notices', es: 'Idioma de los avisos' },
  botLanguageHint: {
    pt: 'Dos textos prontos, como “Voltar” nos menus.',
    en: 'Of the ready-made texts, such as “Back” in menus.',
    es: 'De los textos ya hechos, como “Volver” en los menús.',
  },
  agentsManageConnections: {
    pt: 'Atendentes gerenciam conexões',
    en: 'Agents manage connections',
    es: 'Los agentes gestionan conexiones',
  },
  agentsManageConnectionsHint: {
    pt: 'Atendentes e supervisores podem adicionar, editar, desconectar e excluir as conexões das suas filas, e trocar o número delas.',
    en: "Agents and supervisors may add, edit, disconnect and delete their queues' connections, and change their numbers.",
    es: 'Agentes y supervisores pueden añadir, editar, desconectar y eliminar las conexiones de sus colas, y cambiar sus números.',
  },
  singleSession: { pt: 'Uma sessão por pessoa', en: 'One session per person', es: 'Una sesión por persona' },
  singleSessionHint: {
    pt: 'Entrar em outro computador encerra a sessão anterior. O celular conta à parte.',
    en: 'Signing in on another computer ends the earlier session. A phone counts separately.',
    es: 'Entrar en otro equipo cierra la sesión anterior. El móvil cuenta aparte.',
  },
  sideMenuStartsOpen: {
    pt: 'Menu lateral começa aberto',
    en: 'Side menu starts open',
    es: 'El menú lateral empieza abierto',
  },
  sideMenuStartsOpenHint: {
    pt: 'Em telas largas. Cada pessoa ainda pode recolhê-lo.',
    en: 'On wide screens. Anyone can still collapse it.',
    es: 'En pantallas anchas. Cada persona aún puede contraerlo.',
  },
} satisfies Texts;

/** The settings that the options' tab has words for. */
export type Option = Extract<SettingKey, keyof typeof texts>;
