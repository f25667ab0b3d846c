import { api, can, roles, type DescribedPermission, type Role, type RolePermission } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { call, refetchResource, useUser } from '../../../client/index.ts';
import { FormDialog, Notice, sharedTexts, TextField, toast, useField, useTexts } from '../../../ui/index.ts';
import { PermissionBoxes } from './PermissionBoxes.tsx';
import { nameOfPermission } from './PermissionGrid.tsx';
import { texts } from './texts.ts';

type Model = Pick<Role, 'name' | 'permissions'>;

interface Props {
  role?: Role;
  offered: DescribedPermission[];
  /** The roles that it can start as a copy of, the agent's first. */
  models: Model[];
  onClose: () => void;
}

export function RoleDialog({ role, offered, models, onClose }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const me = useUser();
  const grantableOf = (model?: Model) =>
    offered.map(({ key }) => key).filter((key) => can(me, key) && model?.permissions.includes(key));
  const draftOf = (stored?: Model) => ({
    name: stored?.name ?? '',
    permissions: grantableOf(stored ?? models[0]),
  });

  async function save(body: ReturnType<typeof draftOf>) {
    await (role
      ? call(api.roles.update, { params: { id: role.id }, body })
      : call(api.roles.create, { body }));
    await refetchResource(roles);
    toast(t('saved'));
  }

  return (
    <FormDialog
      title={t(role ? 'edit' : 'add')}
      width={860}
      schema={roles.draft}
      initial={draftOf(role)}
      readStored={role && (async () => draftOf(await call(api.roles.show, { params: { id: role.id } })))}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label={shared('name')} autoFocus />
      <Permissions
        offered={offered}
        copies={models.map((model) => ({ name: model.name, keys: grantableOf(model) }))}
      />
    </FormDialog>
  );
}

function Permissions({
  offered,
  copies,
}: Pick<Props, 'offered'> & { copies: { name: string; keys: RolePermission[] }[] }) {
  const t = useTexts(texts);
  const {
    value: held,
    setValue,
    frame,
  } = useField<RolePermission[]>({ name: 'permissions', label: t('permission') });

  return (
    <>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <Typography color="textSecondary">{t('startFrom')}</Typography>
        {copies.map(({ name, keys }, place) => (
          <Button key={place} size="small" onClick={() => setValue(keys)}>
            {name}
          </Button>
        ))}
      </Stack>
      {frame.error && <Notice tone="error">{frame.error}</Notice>}
      <PermissionBoxes offered={offered} held={held} labelOf={nameOfPermission} onChange={setValue} />
      <Typography variant="caption" color="textSecondary">
        {t('companyWide')}
      </Typography>
    </>
  );
}
