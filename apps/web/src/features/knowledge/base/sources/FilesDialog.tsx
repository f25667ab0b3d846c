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
  // A refused file holds up no other, and trying again sends only those that were refused.
  const [sent, setSent] = useState<string[]>([]);
  const [refusals, setRefusals] = useState<Record<string, string>>({});

  async function send({ uploads, audience }: z.input<typeof form>) {
    setRefusals({});
    let count = 0;
    for (const { key, file, namesake, replaces } of uploads) {
      if (sent.includes(key)) continue;
      const id = replaces ? namesake?.id : undefined;
      try {
        await sendFile(api.knowledgeSources[id ? 'update' : 'create'], id, { audience }, file);
        setSent((keys) => [...keys, key]);
      } catch (error) {
        count++;
        setRefusals((others) => ({ ...others, [key]: (error as Error).message }));
      }
    }
    await refetchResource(knowledgeSources);
    if (count > 0) throw new Error(t('notSent', { count, total: uploads.length }));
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
      <FilesField sent={sent} refusals={refusals} />
      {/* A change would not reach the files that have gone. */}
      <AudienceField disabled={sent.length > 0} />
    </FormDialog>
  );
}
