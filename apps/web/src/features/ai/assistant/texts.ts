import type { Texts } from '../../../ui/index.ts';

export const texts = {
  transcribe: { pt: 'Transcrever', en: 'Transcribe', es: 'Transcribir' },
  reading: {
    pt: 'A IA está lendo a conversa…',
    en: 'The AI is reading the conversation…',
    es: 'La IA está leyendo la conversación…',
  },
  caution: {
    pt: 'Escrito por IA, pode conter erros. O cliente não vê.',
    en: 'Written by AI, so it may be wrong. The customer does not see it.',
    es: 'Escrito por IA, puede tener errores. El cliente no lo ve.',
  },
  copy: { pt: 'Copiar', en: 'Copy', es: 'Copiar' },
  copied: { pt: 'Resumo copiado', en: 'Summary copied', es: 'Resumen copiado' },
} satisfies Texts;
