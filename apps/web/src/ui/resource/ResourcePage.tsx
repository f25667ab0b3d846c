import type { Endpoint, Resource } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { Fragment, useImperativeHandle, useState, type ComponentType, type ReactNode, type Ref } from 'react';
import type { z } from 'zod';
import { ApiError, callUnchecked, refetchResource, useLanguage, type RowOf } from '../../client/index.ts';
import { ConfirmDialog } from '../ConfirmDialog.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import { Page, PageSection } from '../Page.tsx';
import { sharedTexts } from '../texts.ts';
import { toast } from '../Toasts.tsx';
import { useTexts, type Texts } from '../useTexts.ts';
import { changedFields } from './changedFields.ts';
import { hasRemovalEffects, RemovalEffects } from './RemovalEffects.tsx';
import { ResourceRows } from './ResourceRows.tsx';
import { ResourceTable, type Column } from './ResourceTable.tsx';
import { RowButtons } from './RowButtons.tsx';
import { SearchBox } from './SearchBox.tsx';
import { useSearch } from './useSearch.ts';
import { withAttachment, type Payload } from './withFiles.ts';

type Wording = 'title' | 'description' | 'add' | 'edit' | 'empty' | 'saved' | 'deleted' | 'deleteWarning';

type Layout<Row> =
  | { columns: Column<Row>[] }
  /** In place of a table's row. */
  | { card: (row: Row, actions: ReactNode) => ReactNode };

type Editor<R extends Resource> =
  | {
      /** The form's first values: those of a row, or of a new one. */
      draftOf: (row?: RowOf<R>) => z.input<R['draft']>;
      fields: ComponentType<{ row?: RowOf<R> }>;
    }
  /** For a form that has a page of its own. Given no row, it is for a new one. */
  | { onEdit: (row?: RowOf<R>) => void };

interface Props<R extends Resource> {
  resource: R;
  /** When the feature has replaced the resource's own. */
  updateEndpoint?: Endpoint;
  texts: Texts<Wording> &
    Partial<Texts<'created' | 'loadFailed' | 'saveFailed' | 'deleteQuestion' | 'noRows'>>;
  /** In place of the one in `texts`. */
  title?: string;
  icon: ReactNode;
  /** More of the list call's query. */
  filter?: object;
  /** Shown above the rows. */
  children?: ReactNode;
  /** Buttons that come before Add. */
  tools?: ReactNode;
  /** Under the words of an empty list. */
  emptyAction?: ReactNode;
  nameOf: (row: RowOf<R>) => string;
  startsAdding?: boolean;
  dialogWidth?: number;
  isListed?: (row: RowOf<R>) => boolean;
  /** Hides the buttons that the server would refuse this user. */
  may?: { add?: boolean; edit?: (row: RowOf<R>) => boolean; remove?: (row: RowOf<R>) => boolean };
  /** Buttons that come before the row's Edit and Delete. */
  moreActions?: (row: RowOf<R>) => ReactNode;
  tintOf?: (row: RowOf<R>) => string | undefined;
  /** It fills a tab of another page. */
  inTab?: boolean;
  /** For a form with other files than an `attachment`. */
  payloadOf?: (values: object) => Payload;
  onCreated?: (row: RowOf<R>) => void;
  /** Given the row as it was. */
  onUpdated?: (row: RowOf<R>) => void;
  /** Lets the page open a row's form itself. */
  editRef?: Ref<(row: RowOf<R>) => void>;
}

/** A searchable, live list with its dialogs. A feature brings only its columns, fields and texts. */
export function ResourcePage<R extends Resource>(props: Props<R> & Layout<RowOf<R>> & Editor<R>) {
  const {
    resource,
    nameOf,
    updateEndpoint = resource.endpoints.update,
    payloadOf = withAttachment,
    editRef,
  } = props;
  const t = useTexts<Wording>(props.texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const {
    created,
    loadFailed,
    saveFailed,
    noRows,
    deleteQuestion = sharedTexts.deleteQuestion,
  } = props.texts;
  const search = useSearch();
  const [editing, setEditing] = useState<{ row?: RowOf<R> } | undefined>(props.startsAdding ? {} : undefined);
  const [deleting, setDeleting] = useState<RowOf<R>>();
  const saveEndpoint = editing?.row ? updateEndpoint : resource.endpoints.create;

  const edit = (row?: RowOf<R>) => ('onEdit' in props ? props.onEdit(row) : setEditing({ row }));
  useImperativeHandle(editRef, () => edit);

  async function save(values: object, initial: object) {
    const body = editing?.row ? changedFields(values, initial) : values;
    const saved = await callUnchecked(saveEndpoint, {
      params: { id: editing?.row?.id },
      ...payloadOf(body),
    }).catch((error: unknown) => {
      if (saveFailed && error instanceof ApiError && error.status === 400)
        toast(saveFailed[language], 'error');
      throw error;
    });
    await refetchResource(resource);
    toast(created && !editing?.row ? created[language] : t('saved'));
    if (editing?.row) props.onUpdated?.(editing.row);
    else props.onCreated?.(saved as RowOf<R>);
  }

  const reread = (id: unknown) =>
    callUnchecked(resource.endpoints.show, { params: { id } }) as Promise<RowOf<R>>;

  async function remove({ id }: RowOf<R>) {
    await callUnchecked(resource.endpoints.remove, { params: { id } });
    await refetchResource(resource);
    toast(t('deleted'));
  }

  const actions = (row: RowOf<R>) => (
    <>
      {props.moreActions?.(row)}
      <RowButtons
        name={nameOf(row)}
        onEdit={props.may?.edit?.(row) === false ? undefined : () => edit(row)}
        onDelete={props.may?.remove?.(row) === false ? undefined : () => setDeleting(row)}
      />
    </>
  );

  const Frame = props.inTab ? PageSection : Page;
  return (
    <Frame
      title={props.title ?? t('title')}
      description={t('description')}
      tools={
        <>
          <SearchBox {...search.box} />
          {props.tools}
          {props.may?.add !== false && (
            <Button variant="contained" startIcon={<Plus />} onClick={() => edit()}>
              {t('add')}
            </Button>
          )}
        </>
      }
    >
      {props.children}
      <ResourceRows
        resource={resource}
        filter={props.filter}
        isListed={props.isListed}
        empty={{ icon: props.icon, title: noRows?.[language], text: t('empty'), action: props.emptyAction }}
        failureTitle={loadFailed?.[language]}
        {...search.list}
      >
        {(rows) =>
          'card' in props ? (
            rows.map((row) => <Fragment key={row.id}>{props.card(row, actions(row))}</Fragment>)
          ) : (
            <ResourceTable
              label={t('title')}
              columns={props.columns}
              rows={rows}
              actions={actions}
              tintOf={props.tintOf}
            />
          )
        }
      </ResourceRows>
      {editing && 'fields' in props && (
        <FormDialog
          title={t(editing.row ? 'edit' : 'add')}
          schema={saveEndpoint.body ?? resource.draft}
          initial={props.draftOf(editing.row)}
          readStored={editing.row && (async () => props.draftOf(await reread(editing.row?.id)) as object)}
          width={props.dialogWidth}
          onSubmit={(values) => save(values as object, props.draftOf(editing.row) as object)}
          onClose={() => setEditing(undefined)}
        >
          <props.fields row={editing.row} />
        </FormDialog>
      )}
      {deleting && (
        <ConfirmDialog
          title={shared('deleteTitle', { name: nameOf(deleting) })}
          text={`${deleteQuestion[language]} ${t('deleteWarning')}`}
          confirmLabel={shared('delete')}
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          {hasRemovalEffects(resource.name) && <RemovalEffects kind={resource.name} id={deleting.id} />}
        </ConfirmDialog>
      )}
    </Frame>
  );
}
