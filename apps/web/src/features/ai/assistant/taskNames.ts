import type { Texts } from '../../../ui/index.ts';

export const taskNames = {
  suggest: { pt: 'Sugerir resposta', en: 'Suggest a reply', es: 'Sugerir respuesta' },
  rewrite: { pt: 'Reescrever ou traduzir', en: 'Rewrite or translate', es: 'Reescribir o traducir' },
  summarise: { pt: 'Resumir conversa', en: 'Summarise conversation', es: 'Resumir conversación' },
} satisfies Texts;
