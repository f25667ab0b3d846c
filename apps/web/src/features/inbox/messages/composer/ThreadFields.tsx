import { threadChanges } from '@balcao/contracts';
import { z } from 'zod';
import { TextField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

/** As typed, or as pasted from a mail program with names beside them. */
export const addressesIn = (text: string): string[] =>
  text.split(/[,;]/).flatMap((part) => (/<(.*)>/.exec(part)?.[1] ?? part).split(/\s+/).filter(Boolean));

/** For the schema of a form that has `ThreadFields`. */
export function useThreadShape() {
  const t = useTexts(texts);
  const isList = (text: string) => threadChanges.safeParse({ cc: addressesIn(text) }).success;
  return { subject: z.string().max(255), cc: z.string().refine(isList, t('badCc')) };
}

export function ThreadFields({ autoFocus }: { autoFocus?: 'subject' | 'cc' }) {
  const t = useTexts(texts);
  return (
    <>
      <TextField name="subject" label={t('subject')} autoFocus={autoFocus === 'subject'} />
      <TextField
        name="cc"
        label="Cc"
        hint={t('ccHint')}
        inputMode="email"
        spellCheck={false}
        autoFocus={autoFocus === 'cc'}
      />
    </>
  );
}
