import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Primeiros passos', en: 'First steps', es: 'Primeros pasos' },
  progress: { pt: '{done} de {all}', en: '{done} of {all}', es: '{done} de {all}' },
  dismiss: { pt: 'Dispensar', en: 'Dismiss', es: 'Descartar' },
  done: { pt: 'Feito', en: 'Done', es: 'Hecho' },
  queue: { pt: 'Crie uma fila', en: 'Create a queue', es: 'Crea una cola' },
  queueHint: {
    pt: 'Uma equipe, como Vendas, onde os clientes esperam a vez.',
    en: 'A department, such as Sales, where customers wait their turn.',
    es: 'Un equipo, como Ventas, donde los clientes esperan su turno.',
  },
  connection: { pt: 'Conecte um canal', en: 'Connect a channel', es: 'Conecta un canal' },
  connectionHint: {
    pt: 'Para o WhatsApp, crie uma conexão com essa fila e leia o código com o celular.',
    en: 'For WhatsApp, create a connection with that queue, and scan its code with the phone.',
    es: 'Para WhatsApp, crea una conexión con esa cola y escanea el código con el teléfono.',
  },
  teammate: {
    pt: 'Chame um colega (opcional)',
    en: 'Add a teammate (optional)',
    es: 'Suma a un colega (opcional)',
  },
  teammateHint: {
    pt: 'Cada pessoa entra com a própria senha e vê as filas em que está.',
    en: 'Each person has their own password, and sees the queues they are in.',
    es: 'Cada persona entra con su contraseña y ve las colas en las que está.',
  },
  received: {
    pt: 'Receba a primeira mensagem',
    en: 'Receive a first message',
    es: 'Recibe el primer mensaje',
  },
  receivedHint: {
    pt: 'Escreva como um cliente: de outro celular, ou pelo chat do site.',
    en: 'Write as a customer would: from another phone, or in the site chat.',
    es: 'Escribe como un cliente: desde otro teléfono, o por el chat del sitio.',
  },
  answered: { pt: 'Dê a primeira resposta', en: 'Give a first answer', es: 'Da la primera respuesta' },
  answeredHint: {
    pt: 'A conversa está na aba de quem aguarda: aceite-a e escreva.',
    en: 'The conversation is in the waiting tab: accept it and write.',
    es: 'La conversación está en la pestaña de espera: acéptala y escribe.',
  },
} satisfies Texts;
