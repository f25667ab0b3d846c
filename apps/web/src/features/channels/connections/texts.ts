import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Conexões', en: 'Connections', es: 'Conexiones' },
  description: {
    pt: 'Por onde os clientes falam com a empresa: WhatsApp, site, redes sociais e e-mail.',
    en: 'Where customers reach the company: WhatsApp, its site, social networks and e-mail.',
    es: 'Por dónde los clientes hablan con la empresa: WhatsApp, sitio, redes sociales y correo.',
  },
  add: { pt: 'Adicionar conexão', en: 'Add connection', es: 'Añadir conexión' },
  edit: { pt: 'Editar conexão', en: 'Edit connection', es: 'Editar conexión' },
  noneShared: {
    pt: 'Nenhuma conexão leva às suas filas. Um administrador cuida disso.',
    en: 'No connection leads to your queues. An administrator sees to that.',
    es: 'Ninguna conexión lleva a tus colas. Un administrador se encarga de eso.',
  },
  empty: {
    pt: 'Adicione uma conexão e leia o QR code com o celular para receber mensagens.',
    en: 'Add a connection and scan its QR code with the phone to receive messages.',
    es: 'Añade una conexión y escanea el código QR con el móvil para recibir mensajes.',
  },
  saved: {
    pt: 'Conexão salva com sucesso.',
    en: 'Connection saved successfully.',
    es: 'Conexión guardada con éxito.',
  },
  deleted: { pt: 'Conexão excluída.', en: 'Connection deleted.', es: 'Conexión eliminada.' },
  deleteWarning: {
    pt: 'A conexão deixa de receber e enviar mensagens por aqui. Os tickets dela são fechados e continuam legíveis.',
    en: 'The connection stops receiving and sending messages here. Its tickets are closed, and stay readable.',
    es: 'La conexión deja de recibir y enviar mensajes aquí. Sus tickets se cierran y se pueden seguir leyendo.',
  },
  channel: { pt: 'Canal', en: 'Channel', es: 'Canal' },
  status: { pt: 'Status', en: 'Status', es: 'Estado' },
  kind: { pt: 'Tipo', en: 'Type', es: 'Tipo' },
  session: { pt: 'Sessão', en: 'Session', es: 'Sesión' },
  updatedAt: { pt: 'Última atualização', en: 'Last update', es: 'Última actualización' },
  default: { pt: 'Padrão', en: 'Default', es: 'Predeterminada' },
  isDefault: { pt: 'Conexão padrão', en: 'Default connection', es: 'Conexión predeterminada' },
  isDefaultHint: {
    pt: 'Usada quando nenhuma outra é escolhida.',
    en: 'Used when no other is chosen.',
    es: 'Se usa cuando no se elige otra.',
  },
  queuesHint: {
    pt: 'Com uma só fila, os novos tickets entram direto nela.',
    en: 'With a single queue, new tickets go straight into it.',
    es: 'Con una sola cola, los tickets nuevos entran directamente en ella.',
  },
  greeting: { pt: 'Mensagem de saudação', en: 'Greeting', es: 'Mensaje de saludo' },
  greetingHint: {
    pt: 'Enviada a quem inicia uma conversa.',
    en: 'Sent to whoever starts a conversation.',
    es: 'Se envía a quien inicia una conversación.',
  },
  token: { pt: 'Token da API', en: 'API token', es: 'Token de la API' },
  tokenHint: {
    pt: 'Permite a outros sistemas enviar por este número. Em branco, nenhum pode.',
    en: 'Lets other systems send through this number. Left empty, none can.',
    es: 'Permite a otros sistemas enviar por este número. En blanco, ninguno puede.',
  },
  generate: { pt: 'Gerar token', en: 'Generate token', es: 'Generar token' },
  copy: { pt: 'Copiar token', en: 'Copy token', es: 'Copiar token' },
  copied: { pt: 'Token copiado.', en: 'Token copied.', es: 'Token copiado.' },
} satisfies Texts;
