import { api, type Flow } from '@balcao/contracts';
import { Download, History, Power, TextCursorInput, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { call, refetch } from '../../../../client/index.ts';
import { ActionMenu, toastError, useTexts, type Action } from '../../../../ui/index.ts';
import { exportFlow } from '../list/exportFlow.ts';
import { NameDialog } from '../list/NameDialog.tsx';
import type { DraftSaver } from './draftSaver.ts';
import type { Editor } from './editor.ts';
import { texts } from './texts.ts';
import { VersionsDialog } from './VersionsDialog.tsx';

export function FlowMenu({ flow, editor, saver }: { flow: Flow; editor: Editor; saver: DraftSaver }) {
  const t = useTexts(texts);
  const [dialog, setDialog] = useState<'name' | 'versions'>();
  const close = () => setDialog(undefined);

  const action = (id: keyof typeof texts, icon: LucideIcon, run: () => unknown): Action => ({
    id,
    icon,
    label: t(id),
    group: 'general',
    run: () => void Promise.resolve(run()).catch(toastError),
  });
  async function toggle() {
    await call(api.flows.update, { params: { id: flow.id }, body: { isOn: !flow.isOn } });
    await refetch(['flow', flow.id]);
  }
  const always = [
    action('rename', TextCursorInput, () => setDialog('name')),
    action('export', Download, () => saver.flush().then(() => exportFlow(flow))),
  ];
  const oncePublished = [
    action('versions', History, () => setDialog('versions')),
    action(flow.isOn ? 'turnOff' : 'turnOn', Power, toggle),
  ];

  return (
    <>
      <ActionMenu label={t('more')} actions={flow.version ? [...always, ...oncePublished] : always} />
      {dialog === 'name' && <NameDialog flow={flow} onClose={close} />}
      {dialog === 'versions' && <VersionsDialog flow={flow} onRestore={editor.replace} onClose={close} />}
    </>
  );
}
