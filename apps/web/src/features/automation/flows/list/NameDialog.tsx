import { api, flows, type Flow } from '@balcao/contracts';
import { call, navigate, refetchResource } from '../../../../client/index.ts';
import { FormDialog, sharedTexts, TextField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

/** Renames a flow or, given none, makes one and opens it. */
export function NameDialog({ flow, onClose }: { flow?: Flow; onClose: () => void }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);

  async function save(body: { name: string }) {
    if (!flow) return navigate(`/flows/${(await call(api.flows.create, { body })).id}`);
    await call(api.flows.update, { params: { id: flow.id }, body });
    await refetchResource(flows);
  }

  return (
    <FormDialog
      title={t(flow ? 'rename' : 'add')}
      submitLabel={flow ? undefined : t('create')}
      width={420}
      schema={flows.draft}
      initial={{ name: flow?.name ?? '' }}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label={shared('name')} hint={t('nameHint')} autoFocus />
    </FormDialog>
  );
}
