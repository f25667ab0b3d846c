import { useTexts, type Texts } from '../../../ui/index.ts';

const texts = {
  marketing: { pt: 'Marketing', en: 'Marketing', es: 'Marketing' },
  utility: { pt: 'Utilidade', en: 'Utility', es: 'Utilidad' },
  authentication: { pt: 'Autenticação', en: 'Authentication', es: 'Autenticación' },
  service: { pt: 'Serviço', en: 'Service', es: 'Servicio' },
} satisfies Texts;

/** Meta's pricing categories. One that it adds later shows under its own name. */
export function useCategoryName() {
  const t = useTexts(texts);
  return (category: string) =>
    Object.hasOwn(texts, category) ? t(category as keyof typeof texts) : category;
}
