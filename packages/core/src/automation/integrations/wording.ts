import type { Translated } from '@balcao/contracts';

export const notUnderstood: Translated = {
  pt: 'Desculpe, não entendi. Pode escrever de outro jeito?',
  en: 'Sorry, I did not understand. Could you write it another way?',
  es: 'Perdona, no entendí. ¿Puedes escribirlo de otra forma?',
};
