import { api } from '@balcao/contracts';
import { z } from 'zod';
import { call, navigate } from '../../../../client/index.ts';
import { FileField, FormDialog, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);

  async function importFlow({ file }: { file: unknown }) {
    const { id } = await call(api.flows.import, { upload: { files: [file as File] } });
    navigate(`/flows/${id}`);
  }

  return (
    <FormDialog
      title={t('importTitle')}
      submitLabel={t('import')}
      width={460}
      schema={z.object({ file: z.unknown().refine((file) => file instanceof File, t('chooseFile')) })}
      initial={{ file: null }}
      onSubmit={importFlow}
      onClose={onClose}
    >
      <FileField
        name="file"
        label={t('file')}
        hint={t('importHint')}
        accept=".json,application/json"
        onlyReplaced
      />
    </FormDialog>
  );
}
