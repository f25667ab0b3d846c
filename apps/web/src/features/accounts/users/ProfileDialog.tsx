import { api, userChanges } from '@balcao/contracts';
import { call, currentLanguage, reloadUser, useUser } from '../../../client/index.ts';
import { FormDialog, languageOptions, SelectField, sharedTexts, toast, useTexts } from '../../../ui/index.ts';
import { AccountFields } from './AccountFields.tsx';
import { texts } from './texts.ts';

export default function ProfileDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const user = useUser();
  const { id, name, email } = user;
  return (
    <FormDialog
      title={t('yourProfile')}
      schema={userChanges}
      initial={{ name, email, password: '', currentPassword: '', language: currentLanguage() }}
      onSubmit={async (body) => {
        await call(api.users.update, { params: { id }, body });
        await reloadUser();
        toast(texts.profileSaved[currentLanguage()]);
      }}
      onClose={onClose}
    >
      <AccountFields user={user} />
      <SelectField name="language" label={shared('language')} options={languageOptions} />
    </FormDialog>
  );
}
