import type { Endpoint, Resource } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { z } from 'zod';
import { ApiError, callUnchecked, refetchResource, useLanguage, type RowOf } from '../../client/index.ts';
import { ActionIcon } from '../ActionIcon.tsx';
import { ConfirmDialog } from '../ConfirmDialog.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import { Page, PageSection } from '../Page.tsx';
import { sharedTexts } from '../texts.ts';
import { toast } from '../Toasts.tsx';
import { useTexts, type Texts } from '../useTexts.ts';
import { changedIn } from './changedIn.ts';
import { ResourceList } from './ResourceList.tsx';
import type { Column } from './ResourceTable.tsx';
import { SearchBox } from './SearchBox.tsx';
import { useSearch } from './useSearch.ts';

type Wording = 'title' | 'description' | 'add' | 'edit' | 'empty' | 'saved' | 'deleted' | 'deleteWarning';

interface Props<R extends Resource> {
  resource: R;
  /** When the feature has replaced the resource's own. */
  updateEndpoint?: Endpoint;
  texts: Texts<Wording> & Partial<Texts<'loadFailed' | 'saveFailed' | 'deleteQuestion'>>;
  /** In place of the one in `texts`. */
  title?: string;
  icon: ReactNode;
  /** More of the list call's query. */
  filter?: object;
  /** Shown above the rows. */
  children?: ReactNode;
  columns: Column<RowOf<R>>[];
  nameOf: (row: RowOf<R>) => string;
  /** The form's first values: those of a row, or of a new one. */
  draftOf: (row?: RowOf<R>) => z.input<R['draft']>;
  fields: ComponentType<{ row?: RowOf<R> }>;
  dialogWidth?: number;
  isListed?: (row: RowOf<R>) => boolean;
  /** Buttons that come before the row's Edit and Delete. */
  moreActions?: (row: RowOf<R>) => ReactNode;
  tintOf?: (row: RowOf<R>) => string | undefined;
  /** It fills a tab of another page. */
  inTab?: boolean;
  /** Saves what the record's own call does not carry, such as a file. */
  afterSave?: (row: RowOf<R>, values: object) => Promise<void>;
  onCreated?: (row: RowOf<R>) => void;
}

/** A searchable, live list with its dialogs. A feature brings only its columns, fields and texts. */
export function ResourcePage<R extends Resource>(props: Props<R>) {
  const { resource, nameOf, draftOf, fields: Fields, updateEndpoint = resource.endpoints.update } = props;
  const t = useTexts<Wording>(props.texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const { loadFailed, saveFailed, deleteQuestion = sharedTexts.deleteQuestion } = props.texts;
  const search = useSearch();
  const [editing, setEditing] = useState<{ row?: RowOf<R> }>();
  const [deleting, setDeleting] = useState<RowOf<R>>();
  const saveEndpoint = editing?.row ? updateEndpoint : resource.endpoints.create;

  async function save(typed: unknown) {
    const values = typed as object;
    const body = editing?.row ? changedIn(values, draftOf(editing.row) as object) : values;
    const saved = await callUnchecked(saveEndpoint, { params: { id: editing?.row?.id }, body }).catch(
      (error: unknown) => {
        if (saveFailed && error instanceof ApiError && error.status === 400)
          toast(saveFailed[language], 'error');
        throw error;
      },
    );
    await props.afterSave?.(saved as RowOf<R>, values).catch((error: unknown) => {
      // The record exists by now, so another try must not create a second.
      setEditing({ row: saved as RowOf<R> });
      throw error;
    });
    await refetchResource(resource);
    toast(t('saved'));
    if (!editing?.row) props.onCreated?.(saved as RowOf<R>);
  }

  async function remove({ id }: RowOf<R>) {
    await callUnchecked(resource.endpoints.remove, { params: { id } });
    await refetchResource(resource);
    toast(t('deleted'));
  }

  const Frame = props.inTab ? PageSection : Page;
  return (
    <Frame
      title={props.title ?? t('title')}
      description={t('description')}
      tools={
        <>
          <SearchBox {...search.box} />
          <Button variant="contained" startIcon={<Plus />} onClick={() => setEditing({})}>
            {t('add')}
          </Button>
        </>
      }
    >
      {props.children}
      <ResourceList
        resource={resource}
        filter={props.filter}
        label={t('title')}
        columns={props.columns}
        isListed={props.isListed}
        tintOf={props.tintOf}
        empty={{ icon: props.icon, text: t('empty') }}
        failureTitle={loadFailed?.[language]}
        {...search.list}
        actions={(row) => (
          <>
            {props.moreActions?.(row)}
            <ActionIcon
              label={shared('editNamed', { name: nameOf(row) })}
              icon={Pencil}
              onClick={() => setEditing({ row })}
            />
            <ActionIcon
              label={shared('deleteNamed', { name: nameOf(row) })}
              icon={Trash2}
              onClick={() => setDeleting(row)}
            />
          </>
        )}
      />
      {editing && (
        <FormDialog
          title={t(editing.row ? 'edit' : 'add')}
          schema={saveEndpoint.body ?? resource.draft}
          initial={draftOf(editing.row)}
          width={props.dialogWidth}
          onSubmit={save}
          onClose={() => setEditing(undefined)}
        >
          <Fields row={editing.row} />
        </FormDialog>
      )}
      {deleting && (
        <ConfirmDialog
          title={shared('deleteNamed', { name: nameOf(deleting) })}
          text={`${deleteQuestion[language]} ${t('deleteWarning')}`}
          confirmLabel={shared('delete')}
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Frame>
  );
}
