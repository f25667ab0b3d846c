import type { Texts } from '../../../../ui/index.ts';
import { texts as common } from '../texts.ts';

export const texts = {
  ...common,
  edit: { pt: 'Editar campanha', en: 'Edit campaign', es: 'Editar campaña' },
  view: { pt: 'Campanha', en: 'Campaign', es: 'Campaña' },
  saved: { pt: 'Campanha salva', en: 'Campaign saved', es: 'Campaña guardada' },
  stopToEdit: {
    pt: 'A campanha já começou ou começa em menos de uma hora. Pare-a para editar.',
    en: 'The campaign has begun, or begins within the hour. Stop it to edit it.',
    es: 'La campaña ya empezó o empieza en menos de una hora. Detenla para editarla.',
  },
  isOver: {
    pt: 'A campanha terminou e não muda mais.',
    en: 'The campaign has finished and cannot change.',
    es: 'La campaña terminó y ya no cambia.',
  },
  none: { pt: 'Nenhuma', en: 'None', es: 'Ninguna' },
  tagHint: { pt: 'Substitui a lista.', en: 'Takes the place of the list.', es: 'Sustituye a la lista.' },
  timeHint: {
    pt: 'No fuso da empresa. Em branco, fica inativa.',
    en: 'In the company’s time zone. Left empty, it stays inactive.',
    es: 'En la zona horaria de la empresa. En blanco, queda inactiva.',
  },
  fileList: { pt: 'Lista de arquivos', en: 'File list', es: 'Lista de archivos' },
  attachment: { pt: 'Anexo', en: 'Attachment', es: 'Adjunto' },
  templateTells: {
    pt: 'Na API oficial, a mensagem é um modelo aprovado.',
    en: 'On the official API, the message is an approved template.',
    es: 'En la API oficial, el mensaje es una plantilla aprobada.',
  },
  templateAsks: {
    pt: 'Na API oficial, quem pede a confirmação é um modelo aprovado.',
    en: 'On the official API, an approved template asks for the confirmation.',
    es: 'En la API oficial, una plantilla aprobada pide la confirmación.',
  },
  unchecked: {
    pt: 'Um número sem WhatsApp só aparece depois, como falha.',
    en: 'A number that is not on WhatsApp shows only afterwards, as a failure.',
    es: 'Un número sin WhatsApp solo aparece después, como fallo.',
  },
  dailyLimit: {
    pt: 'A Meta limita a {limit} clientes por dia, e os demais ficam para os dias seguintes.',
    en: 'Meta allows {limit} customers a day, and the rest wait for the following days.',
    es: 'Meta permite {limit} clientes al día, y los demás quedan para los días siguientes.',
  },
  confirmationHint: {
    pt: 'Pergunta antes de enviar. Só recebe a mensagem quem responde “sim” em até 3 dias.',
    en: 'Asks before sending. Only those who say “yes” within 3 days get the message.',
    es: 'Pregunta antes de enviar. Solo recibe el mensaje quien responde “sí” en 3 días.',
  },
  variants: { pt: 'Variações da mensagem', en: 'Message variants', es: 'Variantes del mensaje' },
  variant: { pt: 'Msg. {n}', en: 'Msg {n}', es: 'Msj. {n}' },
  message: { pt: 'Mensagem {n}', en: 'Message {n}', es: 'Mensaje {n}' },
  confirmationMessage: {
    pt: 'Mensagem de confirmação {n}',
    en: 'Confirmation message {n}',
    es: 'Mensaje de confirmación {n}',
  },
  messageHint: {
    pt: 'Utilize variáveis como {names} ou defina variáveis personalizadas. Cada contato recebe uma das variações, por sorteio.',
    en: 'Use variables such as {names}, or define your own. Each contact gets one of the variants, at random.',
    es: 'Usa variables como {names} o define las tuyas. Cada contacto recibe una de las variantes, al azar.',
  },
  preview: { pt: 'Prévia', en: 'Preview', es: 'Vista previa' },
  previewFor: { pt: 'Como {name} vai ler', en: 'As {name} will read it', es: 'Como lo leerá {name}' },
  recipients: { pt: 'Destinatários: {count}', en: 'Recipients: {count}', es: 'Destinatarios: {count}' },
  leftOptedOut: {
    pt: 'Descadastrados, que ficam de fora: {count}',
    en: 'Opted out, and left out: {count}',
    es: 'Dados de baja, que quedan fuera: {count}',
  },
  leftIncomplete: {
    pt: 'Retidos por falta de um dado: {count} ({lacking}). Para incluí-los, dê uma alternativa, como em {example}.',
    en: 'Held for lack of a value: {count} ({lacking}). To include them, give a fallback, as in {example}.',
    es: 'Retenidos por falta de un dato: {count} ({lacking}). Para incluirlos, da una alternativa, como en {example}.',
  },
  fallback: { pt: 'outro texto', en: 'other text', es: 'otro texto' },
  leftCapped: {
    pt: 'Retidos por já terem recebido o máximo de campanhas em 7 dias: {count}',
    en: 'Held, since they have had the most campaigns allowed in 7 days: {count}',
    es: 'Retenidos por haber recibido ya el máximo de campañas en 7 días: {count}',
  },
  segmentsHint: {
    pt: 'Substituem a lista e a tag.',
    en: 'They take the place of the list and the tag.',
    es: 'Sustituyen a la lista y a la etiqueta.',
  },
  excluded: { pt: 'Menos quem está em', en: 'Except those in', es: 'Menos quienes están en' },
  noSegment: { pt: 'Nenhum', en: 'None', es: 'Ninguno' },
  schedule: { pt: 'Programar {name}', en: 'Schedule {name}', es: 'Programar {name}' },
  confirm: { pt: 'Confirmar', en: 'Confirm', es: 'Confirmar' },
  startsAt: {
    pt: 'As mensagens começam a sair em {time}.',
    en: 'Messages begin to leave on {time}.',
    es: 'Los mensajes empiezan a salir el {time}.',
  },
  wasFor: {
    pt: 'Ela era para {time}. Veja se o que ela diz ainda vale.',
    en: 'It was meant for {time}. Check that what it says still holds.',
    es: 'Era para el {time}. Comprueba que lo que dice sigue valiendo.',
  },
  hasPassed: { pt: 'Este horário já passou', en: 'This time has passed', es: 'Esta hora ya pasó' },
  withTemplate: { pt: 'Modelo: {name}', en: 'Template: {name}', es: 'Plantilla: {name}' },
  otherVariants: {
    pt: 'Outras variações: {count}',
    en: 'Other variants: {count}',
    es: 'Otras variantes: {count}',
  },
  remaining: { pt: 'Ainda na fila: {count}.', en: 'Still waiting: {count}.', es: 'Aún en cola: {count}.' },
  refusedAgain: {
    pt: 'Os que o WhatsApp recusou são tentados de novo, por último.',
    en: 'Those whom WhatsApp refused are tried again, last.',
    es: 'Los que WhatsApp rechazó se intentan de nuevo, al final.',
  },
  unprotected: {
    pt: 'Para proteger o número, recomendamos um limite diário e um horário de envio.',
    en: 'To protect the number, we recommend a daily cap and sending hours.',
    es: 'Para proteger el número, recomendamos un límite diario y un horario de envío.',
  },
  configure: { pt: 'Configurar', en: 'Set them', es: 'Configurar' },
} satisfies Texts;
