/** Portuguese, English, Spanish. */
const texts = {
  title: ['Celular de teste', 'Test phone', 'Teléfono de prueba'],
  chat: ['Conversa', 'Chat', 'Chat'],
  devices: ['Aparelhos', 'Devices', 'Dispositivos'],
  mail: ['E-mail', 'Mail', 'Correo'],
  noMail: [
    'Os e-mails que o Balcão enviar aparecem aqui.',
    'The e-mails that Balcão sends show up here.',
    'Los correos que envíe Balcão aparecen aquí.',
  ],
  yourName: ['Seu nome', 'Your name', 'Tu nombre'],
  yourNumber: ['Seu número', 'Your number', 'Tu número'],
  writeTo: ['Escrever para', 'Write to', 'Escribir a'],
  online: ['Conectado', 'Connected', 'Conectado'],
  offline: ['Desconectado', 'Disconnected', 'Desconectado'],
  messages: ['Mensagens', 'Messages', 'Mensajes'],
  message: ['Mensagem', 'Message', 'Mensaje'],
  send: ['Enviar', 'Send', 'Enviar'],
  sent: ['Enviada', 'Sent', 'Enviado'],
  delivered: ['Entregue', 'Delivered', 'Entregado'],
  read: ['Lida', 'Read', 'Leído'],
  options: ['Opções', 'Options', 'Opciones'],
  reply: ['Responder', 'Reply', 'Responder'],
  edit: ['Editar', 'Edit', 'Editar'],
  delete: ['Apagar', 'Delete', 'Eliminar'],
  edited: ['Editada', 'Edited', 'Editado'],
  deleted: ['Mensagem apagada', 'Message deleted', 'Mensaje eliminado'],
  cancel: ['Cancelar', 'Cancel', 'Cancelar'],
  attach: ['Anexar', 'Attach', 'Adjuntar'],
  attachment: ['Anexo', 'Attachment', 'Adjunto'],
  file: ['Arquivo', 'File', 'Archivo'],
  image: ['Imagem', 'Image', 'Imagen'],
  location: ['Localização', 'Location', 'Ubicación'],
  contact: ['Contato', 'Contact', 'Contacto'],
  composing: ['Digitando…', 'Typing…', 'Escribiendo…'],
  recording: ['Gravando áudio…', 'Recording audio…', 'Grabando audio…'],
  noMessages: [
    'Você é o cliente. Escreva, e a mensagem chega ao Balcão.',
    'You are the customer. Write, and the message arrives in Balcão.',
    'Eres el cliente. Escribe y el mensaje llega a Balcão.',
  ],
  nothingLinked: [
    'Nenhum número conectado ainda.',
    'No number is linked yet.',
    'Aún no hay números vinculados.',
  ],
  linkDevice: ['Conectar um aparelho', 'Link a device', 'Vincular un dispositivo'],
  companyNumber: ['Número da empresa', "Company's number", 'Número de la empresa'],
  noQrCodes: [
    'Adicione uma conexão no Balcão: o QR code dela aparece aqui.',
    'Add a connection in Balcão: its QR code shows up here.',
    'Añade una conexión en Balcão: su código QR aparece aquí.',
  ],
  scan: ['Escanear', 'Scan', 'Escanear'],
  qrText: ['Texto do QR code', 'QR code text', 'Texto del código QR'],
  qrHint: [
    'Ou cole ou arraste aqui uma captura de tela',
    'Or paste or drop a screenshot here',
    'O pega o arrastra aquí una captura de pantalla',
  ],
  link: ['Conectar', 'Link', 'Vincular'],
  noQrInImage: [
    'Não há QR code nesta imagem.',
    'This image has no QR code.',
    'Esta imagen no tiene código QR.',
  ],
  linkedNumbers: ['Números conectados', 'Linked numbers', 'Números vinculados'],
  drop: ['Derrubar a conexão', 'Drop the connection', 'Cortar la conexión'],
  unlink: ['Desvincular', 'Unlink', 'Desvincular'],
  badNumber: [
    'Digite o número com o código do país e o DDD, como 5511988887777.',
    'Type the number with its country code, as in 5511988887777.',
    'Escribe el número con el código del país, como 5511988887777.',
  ],
  pix: ['Pix', 'Pix', 'Pix'],
  charges: ['Cobranças Pix', 'Pix charges', 'Cobros Pix'],
  noCharges: [
    'Pague uma fatura no Balcão: a cobrança aparece aqui.',
    'Pay an invoice in Balcão: its charge shows up here.',
    'Paga una factura en Balcão: el cobro aparece aquí.',
  ],
  pay: ['Pagar', 'Pay', 'Pagar'],
  paid: ['Paga', 'Paid', 'Pagado'],
  unreachable: ['O sandbox não responde.', 'The sandbox is not answering.', 'El sandbox no responde.'],
} as const;

const LANGUAGES = ['pt', 'en', 'es'];

export const language =
  navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => LANGUAGES.includes(code)) ?? 'pt';

export const t = (key: keyof typeof texts) => texts[key][LANGUAGES.indexOf(language)] ?? key;
