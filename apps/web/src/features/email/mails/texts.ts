import type { Texts } from '../../../ui/index.ts';

export const texts = {
  through: { pt: '{address}, por {from}', en: '{address}, through {from}', es: '{address}, por {from}' },
  unchecked: { pt: 'remetente não confirmado', en: 'sender not confirmed', es: 'remitente no confirmado' },
  failed: {
    pt: 'O remetente pode ser falso: este e-mail não passou na autenticação.',
    en: 'The sender may be forged: this mail failed authentication.',
    es: 'El remitente puede ser falso: este correo no pasó la autenticación.',
  },
  isAutomatic: {
    pt: 'E-mail automático. Nenhum bot responde.',
    en: 'Automatic mail. No bot answers it.',
    es: 'Correo automático. Ningún bot lo responde.',
  },
  isLate: {
    pt: 'Chegou com atraso, e pode já ter sido respondido.',
    en: 'It came in late, and may have been answered.',
    es: 'Llegó con retraso, y puede que ya esté respondido.',
  },
  returnedCopy: {
    pt: 'Uma cópia voltou sem ser entregue.',
    en: 'A copy came back undelivered.',
    es: 'Una copia fue devuelta sin entregarse.',
  },
  tooLarge: {
    pt: 'Este e-mail é grande demais para ser trazido. Abra-o na caixa de e-mail.',
    en: 'This mail is too large to bring in. Open it in the mailbox.',
    es: 'Este correo es demasiado grande para traerlo. Ábrelo en el buzón.',
  },
  unreadable: {
    pt: 'Este e-mail não pôde ser lido. Abra-o na caixa de e-mail.',
    en: 'This mail could not be read. Open it in the mailbox.',
    es: 'No se pudo leer este correo. Ábrelo en el buzón.',
  },
  omittedFiles: {
    pt: 'Anexos que ficaram só na caixa de e-mail: {count}.',
    en: 'Attachments left in the mailbox: {count}.',
    es: 'Adjuntos que quedaron solo en el buzón: {count}.',
  },
  unfold: { pt: 'Mostrar texto citado', en: 'Show quoted text', es: 'Mostrar texto citado' },
  fold: { pt: 'Ocultar texto citado', en: 'Hide quoted text', es: 'Ocultar texto citado' },
  showOriginal: { pt: 'Ver original', en: 'View original', es: 'Ver original' },
  showOriginalWithPictures: {
    pt: 'Ver original, com imagens',
    en: 'View original, with pictures',
    es: 'Ver original, con imágenes',
  },
  original: { pt: 'E-mail original', en: 'Original mail', es: 'Correo original' },
  picturesBlocked: {
    pt: 'Imagens externas bloqueadas: elas contam ao remetente que o e-mail foi lido.',
    en: 'Remote pictures are blocked: they tell the sender that the mail was read.',
    es: 'Imágenes externas bloqueadas: le dicen al remitente que se leyó el correo.',
  },
  picturesMissing: {
    pt: 'Algumas imagens não puderam ser carregadas.',
    en: 'Some pictures could not be loaded.',
    es: 'No se pudieron cargar algunas imágenes.',
  },
  loadPictures: { pt: 'Carregar imagens', en: 'Load pictures', es: 'Cargar imágenes' },
} satisfies Texts;
