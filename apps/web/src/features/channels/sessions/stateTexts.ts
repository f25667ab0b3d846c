import type { ConnectionStatus, DownReason } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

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
  paused: { pt: 'Suspenso', en: 'Suspended', es: 'Suspendido' },
  DISCONNECTED: { pt: 'Desconectado', en: 'Disconnected', es: 'Desconectado' },
  unreachable: {
    pt: 'O servidor não alcança o WhatsApp. Confira a internet e o firewall do servidor.',
    en: "The server cannot reach WhatsApp. Check the server's internet access and firewall.",
    es: 'El servidor no llega a WhatsApp. Revisa su acceso a internet y su cortafuegos.',
  },
  refused: {
    pt: 'O WhatsApp recusou a conexão sem dizer por quê. Veja se há um aviso no celular.',
    en: 'WhatsApp refused the connection and gave no reason. Look for a notice on the phone.',
    es: 'WhatsApp rechazó la conexión sin decir por qué. Mira si hay un aviso en el móvil.',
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
    pt: 'O código expirou sem ser usado.',
    en: 'The code expired unused.',
    es: 'El código caducó sin usarse.',
  },
  otherNumber: {
    pt: 'O código foi lido por outro número, e recusado. Use o celular desta conexão. Para trocar de número, um administrador pede um novo código.',
    en: "Another number scanned the code, and was refused. Use this connection's phone. To change the number, an administrator asks for a new code.",
    es: 'Otro número escaneó el código, y fue rechazado. Usa el móvil de esta conexión. Para cambiar de número, un administrador pide un código nuevo.',
  },
  outdated: {
    pt: 'O WhatsApp exige uma versão mais nova do que a que conseguimos obter. Se continuar assim, atualize o Balcão.',
    en: 'WhatsApp wants a newer version than we could get. If it stays this way, update Balcão.',
    es: 'WhatsApp exige una versión más nueva que la que pudimos obtener. Si sigue así, actualiza Balcão.',
  },
  passkey: {
    pt: 'Esta conta pede uma chave de acesso (passkey), que a conexão por QR code ou código não oferece. Use a API oficial.',
    en: 'This account asks for a passkey, which pairing by QR code or by code cannot give. Use the official API.',
    es: 'Esta cuenta pide una llave de acceso (passkey), que la vinculación por QR o código no ofrece. Usa la API oficial.',
  },
  suspended: {
    pt: 'O WhatsApp suspendeu este número até {until}. A conexão volta sozinha; depois, evite envios em massa.',
    en: 'WhatsApp has suspended this number until {until}. It reconnects by itself; avoid bulk sending afterwards.',
    es: 'WhatsApp suspendió este número hasta {until}. Se reconecta solo; después, evita los envíos masivos.',
  },
  locked: {
    pt: 'O WhatsApp bloqueou o acesso a esta conta. Abra o WhatsApp no celular, siga o que ele pedir e conecte de novo.',
    en: 'WhatsApp has locked this account. Open WhatsApp on the phone, do what it asks, and pair again.',
    es: 'WhatsApp bloqueó el acceso a esta cuenta. Abre WhatsApp en el móvil, haz lo que pida y vincula de nuevo.',
  },
  banned: {
    pt: 'O WhatsApp baniu este número. Peça uma análise no aplicativo do celular, ou use outro número na API oficial.',
    en: 'WhatsApp has banned this number. Ask for a review in the app on the phone, or use another number on the official API.',
    es: 'WhatsApp expulsó este número. Pide una revisión en la app del móvil, o usa otro número en la API oficial.',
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
  loginRefused: { pt: 'Acesso recusado', en: 'Access refused', es: 'Acceso rechazado' },
  importedWithoutSecrets: {
    pt: 'Veio de outro sistema, sem senhas nem tokens. Edite a conexão e informe-os.',
    en: 'It came from another system, without its password or token. Edit the connection and give it.',
    es: 'Vino de otro sistema, sin contraseñas ni tokens. Edita la conexión y escríbelos.',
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
  passwordNeeded: {
    pt: 'Falta a senha. Edite a conexão e digite-a.',
    en: 'The password is missing. Edit the connection and type it.',
    es: 'Falta la contraseña. Edita la conexión y escríbela.',
  },
  signInNeeded: {
    pt: 'Falta a autorização do Google ou da Microsoft, ou ela expirou. Clique em Verificar e entre na conta.',
    en: 'The sign-in at Google or Microsoft is missing, or has expired. Press Check and sign in.',
    es: 'Falta la autorización de Google o Microsoft, o caducó. Pulsa Verificar y entra en la cuenta.',
  },
  imapUnreachable: {
    pt: 'Não recebe: o servidor IMAP não responde. Confira o nome e a porta.',
    en: 'Not receiving: the IMAP server does not answer. Check its name and port.',
    es: 'No recibe: el servidor IMAP no responde. Revisa su nombre y su puerto.',
  },
  imapRefused: {
    pt: 'Não recebe: o servidor IMAP recusou o acesso. Confira a senha e se o IMAP está ativado. Gmail e Yahoo pedem uma senha de app.',
    en: 'Not receiving: the IMAP server refused the sign-in. Check the password, and that IMAP is on. Gmail and Yahoo need an app password.',
    es: 'No recibe: el servidor IMAP rechazó el acceso. Revisa la contraseña y que IMAP esté activado. Gmail y Yahoo piden una contraseña de aplicación.',
  },
  smtpUnreachable: {
    pt: 'Recebe, mas não envia: o servidor SMTP não responde. Confira o nome e a porta, e se a sua hospedagem a bloqueia.',
    en: 'Receiving, but not sending: the SMTP server does not answer. Check its name and port, and whether your hosting blocks that port.',
    es: 'Recibe, pero no envía: el servidor SMTP no responde. Revisa su nombre y su puerto, y si tu alojamiento lo bloquea.',
  },
  smtpRefused: {
    pt: 'Recebe, mas não envia: o servidor SMTP recusou o acesso. No Microsoft 365, ative o SMTP autenticado nesta caixa; os padrões de segurança o desativam.',
    en: 'Receiving, but not sending: the SMTP server refused the sign-in. In Microsoft 365, turn on Authenticated SMTP for this mailbox; security defaults turn it off.',
    es: 'Recibe, pero no envía: el servidor SMTP rechazó el acceso. En Microsoft 365, activa el SMTP autenticado en este buzón; los valores de seguridad predeterminados lo desactivan.',
  },
  noEncryption: {
    pt: 'O servidor não oferece criptografia nesta porta, então a senha não foi enviada. Tente 993 no IMAP e 465 no SMTP.',
    en: 'The server offers no encryption on this port, so the password was not sent. Try 993 for IMAP and 465 for SMTP.',
    es: 'El servidor no ofrece cifrado en este puerto, así que no se envió la contraseña. Prueba 993 en IMAP y 465 en SMTP.',
  },
  badCertificate: {
    pt: 'O certificado do servidor não vale para este nome. Use o nome de servidor que a sua hospedagem indica.',
    en: "The server's certificate is not valid for this name. Use the server name that your hosting gives.",
    es: 'El certificado del servidor no vale para este nombre. Usa el nombre de servidor que indica tu alojamiento.',
  },
  privateHost: {
    pt: 'O servidor está em uma rede privada. Quem opera o sistema pode liberá-lo em OUTBOUND_ALLOW_HOSTS.',
    en: 'The server is on a private network. Whoever runs this install can allow it in OUTBOUND_ALLOW_HOSTS.',
    es: 'El servidor está en una red privada. Quien opera el sistema puede permitirlo en OUTBOUND_ALLOW_HOSTS.',
  },
} satisfies Texts<ConnectionStatus | DownReason | 'paused' | 'loginRefused' | 'importedWithoutSecrets'>;
