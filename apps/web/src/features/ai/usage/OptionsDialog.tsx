import { settingValues, type Settings } from '@balcao/contracts';
import { changedFields, FormDialog, SwitchField, TextField, toast, useTexts } from '../../../ui/index.ts';
import { saveSetting } from '../../accounts/settings/index.ts';
import { texts } from './texts.ts';

const schema = settingValues.pick({ aiMonthlyTokens: true, autoTranscribe: true });

export function OptionsDialog({ settings, onClose }: { settings: Settings; onClose: () => void }) {
  const t = useTexts(texts);
  const initial = schema.parse(settings);

  async function save(values: typeof initial) {
    for (const [key, value] of Object.entries(changedFields(values, initial)))
      await saveSetting({ key, value: String(value) });
    toast(t('saved'));
  }

  return (
    <FormDialog title={t('options')} schema={schema} initial={initial} onSubmit={save} onClose={onClose}>
      <TextField name="aiMonthlyTokens" label={t('cap')} hint={t('capHint')} inputMode="numeric" autoFocus />
      <SwitchField
        name="autoTranscribe"
        label={t('autoTranscribe')}
        hint={t('autoTranscribeHint')}
        on="enabled"
        off="disabled"
      />
    </FormDialog>
  );
}
