export const languages = ['pt', 'en', 'es'] as const;
export type Language = (typeof languages)[number];
export const defaultLanguage: Language = 'pt';

/** One text in every language: leaving a language out does not compile. */
export type Translated = Record<Language, string>;

/** The first language we speak among tags such as `pt-BR` or `en;q=0.8`. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => languages.find((code) => code === tag.trim().slice(0, 2).toLowerCase()));
  return spoken.find(Boolean) ?? defaultLanguage;
}

export type TextValues = Record<string, string | number>;

export const fillText = (text: string, values: TextValues = {}): string =>
  text.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
