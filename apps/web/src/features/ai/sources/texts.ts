import type { Texts } from '../../../ui/index.ts';

export const texts = {
  one: { pt: '1 fonte', en: '1 source', es: '1 fuente' },
  many: { pt: '{count} fontes', en: '{count} sources', es: '{count} fuentes' },
  title: { pt: 'Fontes da resposta', en: 'Sources of the answer', es: 'Fuentes de la respuesta' },
  hint: {
    pt: 'Os trechos que a IA leu, como estavam na hora. O cliente não os vê.',
    en: 'The passages that the AI read, as they were then. The customer does not see them.',
    es: 'Los fragmentos que leyó la IA, tal como estaban entonces. El cliente no los ve.',
  },
} satisfies Texts;
