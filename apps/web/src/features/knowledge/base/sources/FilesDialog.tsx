import { api, knowledgeSources } from '@balcao/contracts';
import { useState } from 'react';
import { z } from 'zod';
import { refetchResource } from '../../../../client/index.ts';
import { FormDialog, useTexts } from '../../../../ui/index.ts';
import { AudienceField, chosenAudience } from '../AudienceField.tsx';
import { FilesField, type Upload } from './FilesField.tsx';
import { sendFile } from './sendFile.ts';
import { texts } from './texts.ts';

const form = z.object({ uploads: z.array(z.custom<Upload>()).min(1), ...chosenAudience });

export function FilesDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  // After a refusal, trying again sends only the rest.
  const [sent, setSent] = useState<string[]>([]);

  async function send({ uploads, audience }: z.input<typeof form>) {
    for (const { key, file, namesake, replaces } of uploads) {
      if (sent.includes(key)) continue;
      const id = replaces ? namesake?.id : undefined;
      await sendFile(api.knowledgeSources[id ? 'update' : 'create'], id, { audience }, file).catch(
        (error: Error) => {
          throw new Error(`${file.name}: ${error.message}`);
        },
      );
      setSent((keys) => [...keys, key]);
    }
    await refetchResource(knowledgeSources);
  }

  return (
    <FormDialog
      title={t('addFiles')}
      width={560}
      submitLabel={t('upload')}
      schema={form}
      initial={{ uploads: [], audience: '' }}
      onSubmit={send}
      onClose={onClose}
    >
      <FilesField sent={sent} />
      <AudienceField />
    </FormDialog>
  );
}
