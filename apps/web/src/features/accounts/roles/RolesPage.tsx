import { api, profiles, roles, type Role } from '@balcao/contracts';
import { Button, Skeleton } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { call, refetch, refetchResource, useResourceList, useUser } from '../../../client/index.ts';
import {
  ConfirmDialog,
  ErrorState,
  Loading,
  Page,
  RowButtons,
  sharedTexts,
  useTexts,
} from '../../../ui/index.ts';
import { PermissionGrid } from './PermissionGrid.tsx';
import { RoleDialog } from './RoleDialog.tsx';
import { texts } from './texts.ts';
import { usePermissions } from './usePermissions.ts';

export default function RolesPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const me = useUser();
  const { query, rows: own } = useResourceList(roles);
  const permissions = usePermissions();
  const [editing, setEditing] = useState<{ role?: Role }>();
  const [deleting, setDeleting] = useState<Role>();
  const offered = permissions.data;
  const error = permissions.error ?? query.error;
  const builtIn = profiles.map((profile) => ({
    name: t(profile),
    permissions: offered?.filter((each) => each.profiles.includes(profile)).map(({ key }) => key) ?? [],
  }));

  const buttonsOf = (role: Role) =>
    role.permissions.every((key) => me.permissions.includes(key)) && (
      <RowButtons name={role.name} onEdit={() => setEditing({ role })} onDelete={() => setDeleting(role)} />
    );

  return (
    <Page
      title={t('title')}
      description={t('description')}
      tools={
        <Button variant="contained" startIcon={<Plus />} disabled={!offered} onClick={() => setEditing({})}>
          {t('add')}
        </Button>
      }
    >
      {offered && own ? (
        <PermissionGrid
          offered={offered}
          columns={[...builtIn, ...own.map((role) => ({ ...role, buttons: buttonsOf(role) }))]}
        />
      ) : error ? (
        <ErrorState error={error} onRetry={() => refetch()} />
      ) : (
        <Loading rows={8}>
          <Skeleton height={40} />
        </Loading>
      )}
      {editing && offered && (
        <RoleDialog
          role={editing.role}
          offered={offered}
          models={[...builtIn, ...(own ?? [])]}
          onClose={() => setEditing(undefined)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          title={shared('deleteTitle', { name: deleting.name })}
          text={t('deleteText')}
          confirmLabel={shared('delete')}
          onConfirm={() =>
            call(api.roles.remove, { params: { id: deleting.id } }).then(() => refetchResource(roles))
          }
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Page>
  );
}
