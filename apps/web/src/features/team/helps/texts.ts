import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Ajuda', en: 'Help', es: 'Ayuda' },
  description: {
    pt: 'Vídeos e dicas para usar a plataforma.',
    en: 'Videos and tips on using the platform.',
    es: 'Videos y consejos para usar la plataforma.',
  },
  empty: {
    pt: 'Quem administra a plataforma ainda não publicou nenhuma ajuda.',
    en: 'Whoever runs the platform has published no help yet.',
    es: 'Quien administra la plataforma aún no publicó ninguna ayuda.',
  },
  play: { pt: 'Assistir no YouTube', en: 'Play from YouTube', es: 'Ver desde YouTube' },
  playNamed: {
    pt: 'Assistir no YouTube: {title}',
    en: 'Play from YouTube: {title}',
    es: 'Ver desde YouTube: {title}',
  },
} satisfies Texts;
