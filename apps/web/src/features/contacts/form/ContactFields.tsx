import type { Contact } from '@balcao/contracts';
import { FieldRow, sharedTexts, TextField, useTexts } from '../../../ui/index.ts';
import { texts } from '../texts.ts';
import { ExtraFields } from './ExtraFields.tsx';

export function ContactFields({ contact }: { contact?: Contact }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const hint = t(contact?.number === '' ? 'hiddenNumber' : 'numberHint');
  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <FieldRow>
        {!contact?.isGroup && <TextField name="number" label={t('number')} type="tel" hint={hint} />}
        <TextField name="email" label={shared('email')} type="email" />
      </FieldRow>
      <ExtraFields />
    </>
  );
}
