import { api, can, savedViews, seesColleagues, type SavedView } from '@balcao/contracts';
import { call, useUser } from '../../../../client/index.ts';
import { FormDialog, sharedTexts, SwitchField, TextField, toast, useTexts } from '../../../../ui/index.ts';
import { choose, type Choices } from '../list/listChoices.ts';
import { texts } from './texts.ts';

/** Keeps the list's present filter and order, as a new view or in the one given. */
export function SaveViewDialog({
  choices,
  view,
  onClose,
}: {
  choices: Choices;
  view?: SavedView;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const user = useUser();
  const { filter = { all: [] }, sort } = choices;

  async function save(values: { name: string; isShared?: boolean }) {
    const body = { ...values, filter, sort };
    const saved = await (view
      ? call(api.savedViews.update, { params: { id: view.id }, body })
      : call(api.savedViews.create, { body }));
    choose({ viewId: saved.id, showAll: seesColleagues(user) });
    toast(t('saved'));
  }

  return (
    <FormDialog
      title={t(view ? 'edit' : 'save')}
      width={420}
      schema={savedViews.draft.pick({ name: true, isShared: true })}
      initial={{ name: view?.name ?? '', isShared: view?.isShared ?? false }}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label={shared('name')} autoFocus />
      {can(user, 'views.share') && <SwitchField name="isShared" label={t('share')} hint={t('shareHint')} />}
    </FormDialog>
  );
}
