import { can, permissionsOfPeople, type DescribedPermission, type RolePermission } from '@balcao/contracts';
import { Button, OutlinedInput, Stack, Typography } from '@mui/material';
import { useUser } from '../../../client/index.ts';
import {
  Field,
  FieldRow,
  SelectField,
  sharedTexts,
  SwitchField,
  TextField,
  useField,
  useTexts,
} from '../../../ui/index.ts';
import { PermissionBoxes, usePermissions } from '../../accounts/roles/index.ts';
import { texts } from './texts.ts';

const RATES = [60, 600, 6000, 60_000];

const STARTS = {
  sending: ['messages.send'],
  syncing: ['contacts.read', 'contacts.manage', 'deals.manage'],
  attending: [
    'tickets.read',
    'tickets.manage',
    'messages.send',
    'notes.write',
    'contacts.read',
    'dashboard.read',
  ],
  assisting: ['tickets.read', 'contacts.read', 'deals.manage', 'dashboard.read'],
} satisfies Record<string, RolePermission[]>;

/** A key has these with its maker's sight, so they are not offered. */
const OF_SIGHT = ['tickets.peek', 'tickets.readAll', 'dashboard.readAll'];

/** Where a role's wording would mislead. */
const OWN_WORDS: Partial<Record<RolePermission, keyof typeof texts>> = {
  'tickets.read': 'readsTickets',
  'messages.send': 'sends',
  'connections.administer': 'administersConnections',
  'deals.manage': 'managesDeals',
  'deals.readAll': 'exportsDeals',
  'dashboard.read': 'readsReports',
  'api.manage': 'managesWebhooks',
};

export function KeyFields({ row }: { row?: { callsPerMinute: number } }) {
  const [t, shared] = [useTexts(texts), useTexts(sharedTexts)];
  const rates = [...new Set([...RATES, ...(row ? [row.callsPerMinute] : [])])].toSorted((a, b) => a - b);
  return (
    <>
      <TextField name="name" label={shared('name')} hint={t('nameHint')} autoFocus />
      <FieldRow>
        <ExpiryField />
        <SelectField
          name="callsPerMinute"
          label={t('callsPerMinute')}
          options={rates.map((value) => ({ value, label: String(value) }))}
        />
      </FieldRow>
      <SwitchField name="isReadOnly" label={t('readOnly')} hint={t('readOnlyHint')} />
      <Permissions />
    </>
  );
}

/** It works through the chosen day, by this browser's clock. */
function ExpiryField() {
  const t = useTexts(texts);
  const { value, setValue, frame, input } = useField<string | null>({
    name: 'expiresAt',
    label: t('expiry'),
    hint: t('expiryHint'),
  });
  return (
    <Field {...frame}>
      <OutlinedInput
        {...input}
        type="date"
        defaultValue={value ? new Date(value).toLocaleDateString('sv') : ''}
        slotProps={{ input: { max: '2999-12-31' } }}
        onChange={({ target }) =>
          setValue(target.value ? new Date(`${target.value}T23:59:59`).toJSON() : null)
        }
      />
    </Field>
  );
}

function Permissions() {
  const t = useTexts(texts);
  const me = useUser();
  const {
    value: held,
    setValue,
    frame,
  } = useField<RolePermission[]>({ name: 'permissions', label: t('permissions') });
  const readOnly = useField<boolean>({ name: 'isReadOnly', label: t('readOnly') });
  const offered = (usePermissions().data ?? [])
    .filter(({ key }) => !permissionsOfPeople.includes(key) && !OF_SIGHT.includes(key))
    // A key that only sends needs to read nothing.
    .map((each) => (each.key === 'messages.send' ? { ...each, needs: [] } : each));

  function startFrom(name: keyof typeof STARTS) {
    setValue(STARTS[name].filter((key) => can(me, key)));
    if (name === 'assisting') readOnly.setValue(true);
  }

  const labelOf = ({ key, name }: DescribedPermission) => (
    <>
      {OWN_WORDS[key] ? t(OWN_WORDS[key]) : name}{' '}
      <Typography component="code" variant="caption" color="textSecondary">
        {key}
      </Typography>
    </>
  );

  return (
    <Field {...frame} group>
      <Typography color="textSecondary">{t('permissionsHint')}</Typography>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5, my: 3 }}>
        <Typography color="textSecondary">{t('startFrom')}</Typography>
        {(Object.keys(STARTS) as (keyof typeof STARTS)[]).map((name) => (
          <Button key={name} size="small" onClick={() => startFrom(name)}>
            {t(name)}
          </Button>
        ))}
      </Stack>
      <PermissionBoxes offered={offered} held={held} labelOf={labelOf} onChange={setValue} />
    </Field>
  );
}
