import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Informativos', en: 'Announcements', es: 'Anuncios' },
  titleWithNews: {
    pt: 'Informativos: há novidades',
    en: 'Announcements: some are new',
    es: 'Anuncios: hay novedades',
  },
  none: { pt: 'Nenhum informativo', en: 'No announcements', es: 'Ningún anuncio' },
  high: { pt: 'Alta', en: 'High', es: 'Alta' },
  medium: { pt: 'Média', en: 'Medium', es: 'Media' },
  low: { pt: 'Baixa', en: 'Low', es: 'Baja' },
} satisfies Texts;
