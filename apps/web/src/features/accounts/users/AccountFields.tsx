import type { User } from '@balcao/contracts';
import { useWatch } from 'react-hook-form';
import { useUser } from '../../../client/index.ts';
import { FieldRow, PasswordField, sharedTexts, TextField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** Given no user, they are a new one's. */
export function AccountFields({ user }: { user?: User }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const isOwn = user?.id === useUser().id;
  const [email, password]: unknown[] = useWatch({ name: ['email', 'password'] });
  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <FieldRow>
        <TextField name="email" label={shared('email')} type="email" />
        <PasswordField
          name="password"
          label={shared('password')}
          hint={user && !password ? t('keepPassword') : shared('passwordRule')}
        />
      </FieldRow>
      {isOwn && (email !== user?.email || password !== '') && (
        <PasswordField
          name="currentPassword"
          label={t('currentPassword')}
          hint={t('currentPasswordHint')}
          autoComplete="current-password"
        />
      )}
    </>
  );
}
