import type { Texts } from '../../../../ui/index.ts';
import { platformTexts } from '../texts.ts';

export const texts = {
  ...platformTexts,
  title: { pt: 'Ajuda', en: 'Help', es: 'Ayuda' },
  description: {
    pt: 'Todas as empresas veem estes vídeos na página Ajuda, em ordem de título.',
    en: 'Every company sees these videos on the Help page, in order of title.',
    es: 'Todas las empresas ven estos videos en la página Ayuda, por orden de título.',
  },
  add: { pt: 'Adicionar ajuda', en: 'Add help', es: 'Añadir ayuda' },
  edit: { pt: 'Editar ajuda', en: 'Edit help', es: 'Editar ayuda' },
  empty: {
    pt: 'Adicione um vídeo do YouTube que ensine a usar a plataforma.',
    en: 'Add a YouTube video that teaches the platform.',
    es: 'Añade un video de YouTube que enseñe a usar la plataforma.',
  },
  saveFailed: {
    pt: 'Não foi possível realizar a operação. Verifique se os campos foram preenchidos corretamente',
    en: 'That could not be done. Check that the fields are right',
    es: 'No se pudo realizar la operación. Revisa si los campos son correctos',
  },
  deleteWarning: {
    pt: 'O vídeo continua no YouTube.',
    en: 'The video stays on YouTube.',
    es: 'El video sigue en YouTube.',
  },
  helpTitle: { pt: 'Título', en: 'Title', es: 'Título' },
  helpDescription: { pt: 'Descrição', en: 'Description', es: 'Descripción' },
  video: { pt: 'Vídeo', en: 'Video', es: 'Video' },
  videoHint: {
    pt: 'Um link do YouTube ou o código do vídeo.',
    en: 'A YouTube link, or the video’s code.',
    es: 'Un enlace de YouTube o el código del video.',
  },
} satisfies Texts;
