import { FieldRow, PasswordField, sharedTexts, TextField, useTexts } from '../../ui/index.ts';
import { texts } from './texts.ts';

export function AccountFields({ isNew }: { isNew?: boolean }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <FieldRow>
        <TextField name="email" label={shared('email')} type="email" />
        <PasswordField
          name="password"
          label={shared('password')}
          hint={isNew ? undefined : t('keepPassword')}
        />
      </FieldRow>
    </>
  );
}
