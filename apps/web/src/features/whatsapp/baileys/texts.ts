import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Conectar {name}', en: 'Connect {name}', es: 'Conectar {name}' },
  qrCode: { pt: 'QR code', en: 'QR code', es: 'Código QR' },
  openWhatsApp: {
    pt: 'Abra o WhatsApp no celular da empresa.',
    en: "Open WhatsApp on the company's phone.",
    es: 'Abre WhatsApp en el móvil de la empresa.',
  },
  tapLink: {
    pt: 'Toque em Dispositivos conectados e em Conectar dispositivo.',
    en: 'Tap Linked devices, then Link a device.',
    es: 'Toca Dispositivos vinculados y Vincular un dispositivo.',
  },
  pointCamera: {
    pt: 'Aponte a câmera para este código.',
    en: 'Point the camera at this code.',
    es: 'Apunta la cámara a este código.',
  },
  paired: {
    pt: 'Conexão {name} pronta para atender.',
    en: 'Connection {name} is ready.',
    es: 'Conexión {name} lista para atender.',
  },
  byQrCode: { pt: 'Ler QR code', en: 'Scan a QR code', es: 'Escanear QR' },
  byCode: { pt: 'Digitar um código', en: 'Type a code', es: 'Escribir un código' },
  number: {
    pt: 'Número do WhatsApp da empresa',
    en: "The company's WhatsApp number",
    es: 'Número de WhatsApp de la empresa',
  },
  numberHint: {
    pt: 'Como aparece no perfil do WhatsApp.',
    en: "As WhatsApp's profile shows it.",
    es: 'Como aparece en el perfil de WhatsApp.',
  },
  askCode: { pt: 'Gerar código', en: 'Get a code', es: 'Generar código' },
  code: { pt: 'Código de conexão', en: 'Pairing code', es: 'Código de vinculación' },
  codeFor: {
    pt: 'Para {number}. Vale por 2 minutos.',
    en: 'For {number}. It lasts 2 minutes.',
    es: 'Para {number}. Vale por 2 minutos.',
  },
  copyCode: { pt: 'Copiar código', en: 'Copy code', es: 'Copiar código' },
  copied: { pt: 'Código copiado.', en: 'Code copied.', es: 'Código copiado.' },
  anotherCode: { pt: 'Gerar outro', en: 'Get another', es: 'Generar otro' },
  typeCode: {
    pt: 'Toque em Conectar com número de telefone e digite o código.',
    en: 'Tap Link with phone number instead, and type the code.',
    es: 'Toca Vincular con el número de teléfono y escribe el código.',
  },
  history: {
    pt: 'Trazer as conversas do celular',
    en: "Bring the phone's chats",
    es: 'Traer los chats del móvil',
  },
  historyHint: {
    pt: 'Ficam visíveis para a equipe, inclusive as pessoais. Nenhum cliente recebe mensagem por isso.',
    en: 'The team can read them, personal ones too. No customer gets a message because of it.',
    es: 'El equipo puede leerlos, también los personales. Ningún cliente recibe un mensaje por ello.',
  },
  noHistory: { pt: 'Não trazer', en: 'None', es: 'Ninguno' },
  lastDays: {
    pt: 'Dos últimos {days} dias',
    en: 'From the last {days} days',
    es: 'De los últimos {days} días',
  },
} satisfies Texts;
