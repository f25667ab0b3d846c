import type { Texts } from '../../../ui/index.ts';

export const texts = {
  storyMention: {
    pt: 'Mencionou você num story',
    en: 'Mentioned you in a story',
    es: 'Te mencionó en una historia',
  },
  storyReply: { pt: 'Resposta a um story', en: 'Reply to a story', es: 'Respuesta a una historia' },
  post: { pt: 'Publicação compartilhada', en: 'Shared post', es: 'Publicación compartida' },
  image: { pt: 'Foto', en: 'Photo', es: 'Foto' },
  video: { pt: 'Vídeo', en: 'Video', es: 'Vídeo' },
  audio: { pt: 'Áudio', en: 'Audio', es: 'Audio' },
  file: { pt: 'Documento', en: 'Document', es: 'Documento' },
  page: { pt: 'Link compartilhado', en: 'Shared link', es: 'Enlace compartido' },
  open: { pt: 'Abrir', en: 'Open', es: 'Abrir' },
  gone: { pt: 'Não está mais disponível', en: 'No longer available', es: 'Ya no está disponible' },
  comment: { pt: 'Comentário público', en: 'Public comment', es: 'Comentario público' },
  privateReply: {
    pt: 'Resposta privada ao comentário',
    en: 'Private reply to the comment',
    es: 'Respuesta privada al comentario',
  },
  afterComment: {
    pt: 'Antes, comentou: “{text}”',
    en: 'Earlier, they commented: “{text}”',
    es: 'Antes comentó: «{text}»',
  },
  standby: {
    pt: 'Outro app está com esta conversa',
    en: 'Another app holds this conversation',
    es: 'Otra app tiene esta conversación',
  },
} satisfies Texts;
