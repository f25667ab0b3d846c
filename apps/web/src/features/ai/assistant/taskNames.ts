import type { Texts } from '../../../ui/index.ts';

export const taskNames = {
  suggest: { pt: 'Sugerir resposta', en: 'Suggest a reply', es: 'Sugerir respuesta' },
  summarise: { pt: 'Resumir conversa', en: 'Summarise conversation', es: 'Resumir conversación' },
} satisfies Texts;

export type AssistantTask = keyof typeof taskNames;
