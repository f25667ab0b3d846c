import type { Contact } from '@balcao/contracts';
import { useTexts, writeNumber, type Texts } from '../../../ui/index.ts';

const texts = {
  unnamed: { pt: 'Contato sem nome', en: 'Unnamed contact', es: 'Contacto sin nombre' },
  unnamedGroup: { pt: 'Grupo sem nome', en: 'Unnamed group', es: 'Grupo sin nombre' },
} satisfies Texts;

/** The name, else the number, else words: WhatsApp may hide both. */
export function useContactName() {
  const t = useTexts(texts);
  return ({ name, number, isGroup }: Contact): string =>
    (name !== number && name) || writeNumber(number) || t(isGroup ? 'unnamedGroup' : 'unnamed');
}
