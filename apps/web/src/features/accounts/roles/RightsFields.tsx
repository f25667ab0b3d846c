import { can, permissionsOf, profiles, roles, type Profile } from '@balcao/contracts';
import { useWatch } from 'react-hook-form';
import { useResourceList, useUser } from '../../../client/index.ts';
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

  const me = useUser();
  const chosenOne = role.value ?? profile.value;
  const storeIds = useWatch({ name: 'storeIds' }) as number[];
  // The server refuses a role that has more than whoever gives it.
  const mayGive = (standing: Pick<Parameters<typeof permissionsOf>[0], 'profile' | 'role'>) =>
    permissionsOf({ ...standing, storeIds: storeIds.length > 0 ? storeIds : me.storeIds }).every(
      (permission) => can(me, permission),
    );
  const builtIn = profiles.filter((value) => value === chosenOne || mayGive({ profile: value }));
  const custom = own?.filter((each) => each.id === chosenOne || mayGive({ profile: 'user', role: each }));

  function choose(chosen: SelectValue) {
    role.setValue(typeof chosen === 'number' ? chosen : null);
    profile.setValue(profiles.find((name) => name === chosen) ?? 'user');
  }

  return (
    <Field {...profile.frame}>
      <Select
        input={profile.input}
        value={chosenOne}
        options={[...builtIn.map((value) => ({ value, label: t(value) })), ...optionsOf(custom)]}
        onChange={choose}
      />
    </Field>
  );
}
