import type { Contact } from '@balcao/contracts';
import { useWatch } from 'react-hook-form';
import { FieldRow, PhoneField, sharedTexts, TextField, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { ExtraFields } from './ExtraFields.tsx';
import { OwnFields } from './OwnFields.tsx';

export function ContactFields({ contact, isNumberFixed }: { contact?: Contact; isNumberFixed?: boolean }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const isOptional = useWatch<{ email: string }, 'email'>({ name: 'email' }) && !contact;
  const hint = isNumberFixed
    ? t('fixedNumber')
    : contact?.number === ''
      ? t('unknownNumber')
      : isOptional
        ? t('numberOrEmail')
        : undefined;
  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <FieldRow>
        {!contact?.isGroup && (
          <PhoneField name="number" label={t('number')} hint={hint} readOnly={isNumberFixed} />
        )}
        <TextField name="email" label={shared('email')} type="email" />
      </FieldRow>
      <OwnFields />
      <ExtraFields />
    </>
  );
}
