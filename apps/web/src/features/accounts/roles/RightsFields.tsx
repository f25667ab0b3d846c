import { profiles, roles, type Profile } from '@balcao/contracts';
import { useResourceList } from '../../../client/index.ts';
import { ChipsField } from '../../../ui/form/ChipsField.tsx';
import { Field, optionsOf, Select, useField, useTexts, type SelectValue } from '../../../ui/index.ts';
import { QueuesField } from '../queues/index.ts';
import { useOwnStores } from '../stores/index.ts';
import { texts } from './texts.ts';

/** What a user or an invitation is given: a role, queues and stores. */
export function RightsFields() {
  const t = useTexts(texts);
  const ownStores = useOwnStores();
  return (
    <>
      <RoleField />
      <QueuesField hint={t('queuesHint')} />
      {ownStores.length > 0 && (
        <ChipsField name="storeIds" label={t('stores')} hint={t('storesHint')} offered={ownStores} />
      )}
    </>
  );
}

/** One list for the built-in roles, which are a `profile`, and the company's own, which are a `roleId`. */
function RoleField() {
  const t = useTexts(texts);
  const { rows: own } = useResourceList(roles);
  const profile = useField<Profile>({ name: 'profile', label: t('role') });
  const role = useField<number | null>({ name: 'roleId', label: t('role') });

  function choose(chosen: SelectValue) {
    role.setValue(typeof chosen === 'number' ? chosen : null);
    profile.setValue(profiles.find((name) => name === chosen) ?? 'user');
  }

  return (
    <Field {...profile.frame}>
      <Select
        input={profile.input}
        value={role.value ?? profile.value}
        options={[...profiles.map((value) => ({ value, label: t(value) })), ...optionsOf(own)]}
        onChange={choose}
      />
    </Field>
  );
}
