import type { DraftChange } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const texts = {
  transcribe: { pt: 'Transcrever', en: 'Transcribe', es: 'Transcribir' },
  writing: {
    pt: 'A IA está escrevendo…',
    en: 'The AI is writing…',
    es: 'La IA está escribiendo…',
  },
  caution: {
    pt: 'Escrito por IA, pode conter erros. O cliente não vê.',
    en: 'Written by AI, so it may be wrong. The customer does not see it.',
    es: 'Escrito por IA, puede tener errores. El cliente no lo ve.',
  },
  copy: { pt: 'Copiar', en: 'Copy', es: 'Copiar' },
  copied: { pt: 'Resumo copiado', en: 'Summary copied', es: 'Resumen copiado' },
  use: { pt: 'Usar na resposta', en: 'Use in the reply', es: 'Usar en la respuesta' },
  sources: { pt: 'Trechos que a IA leu', en: 'Passages that the AI read', es: 'Fragmentos que leyó la IA' },
  forAgents: {
    pt: 'A IA leu uma fonte que é só para a equipe. Confira se o cliente pode saber disto.',
    en: 'The AI read a source that is for agents only. Check that the customer may know this.',
    es: 'La IA leyó una fuente que es solo para el equipo. Comprueba que el cliente puede saber esto.',
  },
  unsourcedPrice: {
    pt: 'Confira o preço “{price}”: ele não está em nada que a IA recebeu.',
    en: 'Check the price “{price}”: it is in nothing that the AI was given.',
    es: 'Revisa el precio “{price}”: no está en nada de lo que recibió la IA.',
  },
  noDraft: {
    pt: 'Escreva primeiro a sua resposta.',
    en: 'Write your reply first.',
    es: 'Escribe primero tu respuesta.',
  },
  replace: { pt: 'Trocar meu texto', en: 'Replace my text', es: 'Cambiar mi texto' },
  restore: { pt: 'Voltar ao original', en: 'Back to the original', es: 'Volver al original' },
} satisfies Texts;

export const changeNames: Texts<DraftChange> = {
  correct: { pt: 'Corrigir', en: 'Correct', es: 'Corregir' },
  shorten: { pt: 'Encurtar', en: 'Shorten', es: 'Acortar' },
  friendly: { pt: 'Mais simpático', en: 'Friendlier', es: 'Más cercano' },
  formal: { pt: 'Mais formal', en: 'More formal', es: 'Más formal' },
  toCustomer: {
    pt: 'No idioma do cliente',
    en: 'In the customer’s language',
    es: 'En el idioma del cliente',
  },
  toPt: { pt: 'Em português', en: 'In Portuguese', es: 'En portugués' },
  toEn: { pt: 'Em inglês', en: 'In English', es: 'En inglés' },
  toEs: { pt: 'Em espanhol', en: 'In Spanish', es: 'En español' },
};
