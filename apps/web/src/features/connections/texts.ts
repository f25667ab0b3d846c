import type { ConnectionStatus, DownReason } from '@balcao/contracts';
import type { Texts } from '../../ui/index.ts';

export const stateTexts = {
  OPENING: { pt: 'Conectando', en: 'Connecting', es: 'Conectando' },
  qrcode: { pt: 'Esperando leitura do QR code', en: 'Waiting for a scan', es: 'Esperando el escaneo' },
  PAIRING: { pt: 'Pareando', en: 'Pairing', es: 'Vinculando' },
  CONNECTED: { pt: 'Conectado', en: 'Connected', es: 'Conectado' },
  TIMEOUT: {
    pt: 'Sem sinal, tentando de novo',
    en: 'Link lost, trying again',
    es: 'Sin señal, reintentando',
  },
  DISCONNECTED: { pt: 'Desconectado', en: 'Disconnected', es: 'Desconectado' },
  unreachable: {
    pt: 'O WhatsApp não responde.',
    en: 'WhatsApp is not answering.',
    es: 'WhatsApp no responde.',
  },
  refused: {
    pt: 'O WhatsApp recusou este número.',
    en: 'WhatsApp refused this number.',
    es: 'WhatsApp rechazó este número.',
  },
  replaced: {
    pt: 'A sessão foi aberta em outro lugar.',
    en: 'The session was opened elsewhere.',
    es: 'La sesión se abrió en otro lugar.',
  },
  unlinked: {
    pt: 'O aparelho foi desvinculado no celular.',
    en: 'The device was unlinked on the phone.',
    es: 'El dispositivo se desvinculó en el móvil.',
  },
  qrExpired: {
    pt: 'O QR code expirou sem ser lido.',
    en: 'The QR code expired unscanned.',
    es: 'El código QR caducó sin escanearse.',
  },
  incomplete: {
    pt: 'Faltam credenciais da Meta. Edite a conexão e preencha os quatro campos.',
    en: "Some of Meta's credentials are missing. Edit the connection and fill in all four.",
    es: 'Faltan credenciales de Meta. Edita la conexión y completa los cuatro campos.',
  },
  badToken: {
    pt: 'A Meta recusou o token de acesso: está errado ou expirou.',
    en: 'Meta refused the access token: it is wrong or has expired.',
    es: 'Meta rechazó el token de acceso: es incorrecto o caducó.',
  },
  badAppSecret: {
    pt: 'A chave secreta não é a do app que gerou o token.',
    en: 'The app secret is not that of the app which made the token.',
    es: 'La clave secreta no es la de la app que generó el token.',
  },
  noPermission: {
    pt: 'O token precisa das permissões whatsapp_business_messaging e whatsapp_business_management.',
    en: 'The token needs the permissions whatsapp_business_messaging and whatsapp_business_management.',
    es: 'El token necesita los permisos whatsapp_business_messaging y whatsapp_business_management.',
  },
  badNumberId: {
    pt: 'A Meta não conhece esta identificação do número, ou o token não tem acesso a ela.',
    en: 'Meta does not know this phone number ID, or the token has no access to it.',
    es: 'Meta no conoce este identificador del número, o el token no tiene acceso a él.',
  },
  badAccountId: {
    pt: 'A Meta não conhece esta identificação da conta, ou o token não tem acesso a ela.',
    en: 'Meta does not know this business account ID, or the token has no access to it.',
    es: 'Meta no conoce este identificador de la cuenta, o el token no tiene acceso a él.',
  },
  otherAccount: {
    pt: 'O número pertence a outra conta do WhatsApp Business.',
    en: 'The number belongs to another WhatsApp Business account.',
    es: 'El número pertenece a otra cuenta de WhatsApp Business.',
  },
  unregistered: {
    pt: 'O número ainda não está registrado na Cloud API.',
    en: 'The number is not registered with the Cloud API yet.',
    es: 'El número aún no está registrado en la Cloud API.',
  },
  restricted: {
    pt: 'A Meta restringiu a conta. Veja o motivo no Gerenciador do WhatsApp.',
    en: 'Meta has restricted the account. See why in WhatsApp Manager.',
    es: 'Meta restringió la cuenta. Mira el motivo en el Administrador de WhatsApp.',
  },
  imported: {
    pt: 'Veio de outro sistema. Leia um novo QR code.',
    en: 'It came from another system. Scan a new QR code.',
    es: 'Vino de otro sistema. Escanea un nuevo código QR.',
  },
  signedOut: {
    pt: 'Alguém da equipe desconectou.',
    en: 'Someone on the team disconnected it.',
    es: 'Alguien del equipo la desconectó.',
  },
} satisfies Texts<ConnectionStatus | DownReason>;

export const texts = {
  title: { pt: 'Conexões', en: 'Connections', es: 'Conexiones' },
  description: {
    pt: 'Os números de WhatsApp da empresa.',
    en: "The company's WhatsApp numbers.",
    es: 'Los números de WhatsApp de la empresa.',
  },
  add: { pt: 'Adicionar conexão', en: 'Add connection', es: 'Añadir conexión' },
  edit: { pt: 'Editar conexão', en: 'Edit connection', es: 'Editar conexión' },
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
    pt: 'O número deixa de receber e enviar mensagens por aqui. Os tickets dele são resolvidos e continuam legíveis.',
    en: 'The number stops receiving and sending messages here. Its tickets are resolved, and stay readable.',
    es: 'El número deja de recibir y enviar mensajes aquí. Sus tickets se resuelven y se pueden seguir leyendo.',
  },
  status: { pt: 'Status', en: 'Status', es: 'Estado' },
  kind: { pt: 'Tipo', en: 'Type', es: 'Tipo' },
  official: { pt: 'API oficial', en: 'Official API', es: 'API oficial' },
  unofficial: { pt: 'Não oficial', en: 'Unofficial', es: 'No oficial' },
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
  showQr: { pt: 'Ver QR code', en: 'Show QR code', es: 'Ver código QR' },
  newQr: { pt: 'Novo QR code', en: 'New QR code', es: 'Nuevo código QR' },
  disconnect: { pt: 'Desconectar', en: 'Disconnect', es: 'Desconectar' },
  disconnectTitle: { pt: 'Desconectar {name}', en: 'Disconnect {name}', es: 'Desconectar {name}' },
  disconnectText: {
    pt: 'Para voltar a usar este número, será preciso ler o QR code de novo.',
    en: 'To use this number again you will have to scan the QR code again.',
    es: 'Para volver a usar este número habrá que escanear el código QR de nuevo.',
  },
  qrTitle: { pt: 'Conectar {name}', en: 'Connect {name}', es: 'Conectar {name}' },
  qrCode: { pt: 'QR code', en: 'QR code', es: 'Código QR' },
  qrStep1: {
    pt: 'Abra o WhatsApp no celular da empresa.',
    en: "Open WhatsApp on the company's phone.",
    es: 'Abre WhatsApp en el móvil de la empresa.',
  },
  qrStep2: {
    pt: 'Toque em Dispositivos conectados e em Conectar dispositivo.',
    en: 'Tap Linked devices, then Link a device.',
    es: 'Toca Dispositivos vinculados y Vincular un dispositivo.',
  },
  qrStep3: {
    pt: 'Aponte a câmera para este código.',
    en: 'Point the camera at this code.',
    es: 'Apunta la cámara a este código.',
  },
  paired: {
    pt: 'Conexão {name} pronta para atender.',
    en: 'Connection {name} is ready.',
    es: 'Conexión {name} lista para atender.',
  },
} satisfies Texts;
