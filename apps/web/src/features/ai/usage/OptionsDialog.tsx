import { settingValues, type Settings } from '@balcao/contracts';
import { z } from 'zod';
import { changedFields, FormDialog, SwitchField, TextField, toast, useTexts } from '../../../ui/index.ts';
import { saveSetting } from '../../accounts/settings/index.ts';
import { texts } from './texts.ts';

const GROUPED = /^\d{1,3}([.,\s]\d{3})+$/;

/** The cap may be typed as the screen shows it: 20.000.000. */
const schema = z.object({
  aiMonthlyTokens: z
    .string()
    .trim()
    .transform((typed) => (GROUPED.test(typed) ? typed.replace(/\D/g, '') : typed))
    .pipe(settingValues.shape.aiMonthlyTokens),
  autoTranscribe: settingValues.shape.autoTranscribe,
});

export function OptionsDialog({ settings, onClose }: { settings: Settings; onClose: () => void }) {
  const t = useTexts(texts);
  const initial = schema.parse(settings);

  async function save(values: typeof initial) {
    for (const [key, value] of Object.entries(changedFields(schema.parse(values), initial)))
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
