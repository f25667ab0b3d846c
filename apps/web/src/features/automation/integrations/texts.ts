import type { Texts } from '../../../ui/index.ts';

export const typeNames = { dialogflow: 'Dialogflow', n8n: 'n8n', webhook: 'Webhook', typebot: 'Typebot' };

export const texts = {
  title: { pt: 'Integrações', en: 'Integrations', es: 'Integraciones' },
  description: {
    pt: 'Fluxos que atendem antes da equipe. Escolha um em uma fila ou conexão.',
    en: 'Flows that answer before your team does. Choose one in a queue or a connection.',
    es: 'Flujos que atienden antes que el equipo. Elige uno en una cola o conexión.',
  },
  add: { pt: 'Adicionar integração', en: 'Add integration', es: 'Añadir integración' },
  edit: { pt: 'Editar integração', en: 'Edit integration', es: 'Editar integración' },
  empty: {
    pt: 'Ligue um fluxo do Typebot, do Dialogflow ou do n8n, ou um webhook seu.',
    en: 'Connect a flow in Typebot, Dialogflow or n8n, or a webhook of your own.',
    es: 'Conecta un flujo de Typebot, Dialogflow o n8n, o un webhook propio.',
  },
  saved: { pt: 'Integração salva.', en: 'Integration saved.', es: 'Integración guardada.' },
  deleted: { pt: 'Integração excluída.', en: 'Integration deleted.', es: 'Integración eliminada.' },
  deleteWarning: {
    pt: 'As filas e conexões que a usam passam a ser atendidas pela equipe.',
    en: 'The queues and connections that use it will be answered by your team.',
    es: 'Las colas y conexiones que la usan pasarán a ser atendidas por el equipo.',
  },
  id: { pt: 'ID', en: 'ID', es: 'ID' },
  type: { pt: 'Tipo', en: 'Type', es: 'Tipo' },
  target: { pt: 'Destino', en: 'Target', es: 'Destino' },
  url: { pt: 'Endereço', en: 'Address', es: 'Dirección' },
  urlHint: {
    pt: 'Recebe cada mensagem do cliente. O fluxo responde pela API de mensagens.',
    en: 'It is sent each of the customer’s messages. The flow answers through the messages API.',
    es: 'Recibe cada mensaje del cliente. El flujo responde por la API de mensajes.',
  },
  typebotUrlHint: {
    pt: 'O link do fluxo publicado, sem a última parte.',
    en: 'The published flow’s link, without its last part.',
    es: 'El enlace del flujo publicado, sin la última parte.',
  },
  typebotSlug: { pt: 'Slug', en: 'Slug', es: 'Slug' },
  slugHint: { pt: 'A última parte do link.', en: 'The link’s last part.', es: 'La última parte del enlace.' },
  typebotExpires: { pt: 'Expira em (minutos)', en: 'Expires after (minutes)', es: 'Caduca en (minutos)' },
  expiresHint: {
    pt: 'Sem resposta, recomeça. 0: nunca.',
    en: 'Left idle, it starts again. 0: never.',
    es: 'Sin respuesta, se reinicia. 0: nunca.',
  },
  typebotDelayMessage: { pt: 'Intervalo (ms)', en: 'Delay (ms)', es: 'Intervalo (ms)' },
  delayHint: { pt: 'Antes de cada mensagem.', en: 'Before each message.', es: 'Antes de cada mensaje.' },
  typebotKeywordFinish: { pt: 'Palavra para encerrar', en: 'Word to finish', es: 'Palabra para terminar' },
  typebotKeywordRestart: {
    pt: 'Palavra para recomeçar',
    en: 'Word to restart',
    es: 'Palabra para reiniciar',
  },
  typebotUnknownMessage: {
    pt: 'Mensagem de opção inválida',
    en: 'Message for an invalid answer',
    es: 'Mensaje de opción no válida',
  },
  typebotRestartMessage: {
    pt: 'Mensagem ao recomeçar',
    en: 'Message on restarting',
    es: 'Mensaje al reiniciar',
  },
  restartHint: {
    pt: 'Em branco, o fluxo recomeça na hora.',
    en: 'If blank, the flow starts again at once.',
    es: 'En blanco, el flujo se reinicia de inmediato.',
  },
  projectName: { pt: 'ID do projeto', en: 'Project ID', es: 'ID del proyecto' },
  language: { pt: 'Idioma', en: 'Language', es: 'Idioma' },
  jsonContent: { pt: 'Chave JSON', en: 'JSON key', es: 'Clave JSON' },
  keyHint: {
    pt: 'De uma conta de serviço com acesso ao Dialogflow ES. Não é exibida depois de salva.',
    en: 'Of a service account with access to Dialogflow ES. It is not shown once saved.',
    es: 'De una cuenta de servicio con acceso a Dialogflow ES. No se muestra una vez guardada.',
  },
  keyStored: {
    pt: 'Deixe em branco para manter a chave de {account}.',
    en: 'Leave it blank to keep the key of {account}.',
    es: 'Déjala en blanco para mantener la clave de {account}.',
  },
  test: { pt: 'Testar', en: 'Test', es: 'Probar' },
  tested: {
    pt: 'Integração testada com sucesso.',
    en: 'The test passed.',
    es: 'Integración probada con éxito.',
  },
  answered: {
    pt: 'O agente respondeu: {text}',
    en: 'The agent answered: {text}',
    es: 'El agente respondió: {text}',
  },
  silent: {
    pt: 'A chave funciona, mas o agente não tem resposta para um “olá”.',
    en: 'The key works, but the agent has no answer to a “hello”.',
    es: 'La clave funciona, pero el agente no tiene respuesta para un “hola”.',
  },
} satisfies Texts;
