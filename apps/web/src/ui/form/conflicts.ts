import type { Language } from '@balcao/contracts';
import { changedFields } from '../resource/changedFields.ts';

export const CONFLICT: Record<Language, string> = {
  pt: 'Um colega mudou isto enquanto você editava. Salve de novo para ficar com a sua versão.',
  en: 'A colleague changed this while you were editing. Save again to keep your version.',
  es: 'Un colega cambió esto mientras editabas. Guarda de nuevo para quedarte con tu versión.',
};

const NOW: Record<Language, string> = { pt: 'Agora está', en: 'It is now', es: 'Ahora es' };

/** For beside a field. Only a text can be shown there. */
export const describeConflict = (theirs: unknown, language: Language): string =>
  typeof theirs === 'string' && theirs ? `${NOW[language]} “${theirs}”` : CONFLICT[language];

/** The fields that a save would write over, which a colleague has changed since they were `seen`. */
export function conflictsOf({
  values,
  initial,
  seen,
  stored,
}: Record<'values' | 'initial' | 'seen' | 'stored', object>): string[] {
  const [theirs, differing] = [changedFields(stored, seen), changedFields(stored, values)];
  return Object.keys(changedFields(values, initial)).filter((name) => name in theirs && name in differing);
}
