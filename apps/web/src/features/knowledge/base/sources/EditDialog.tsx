import { api, knowledgeSources, type KnowledgeSource } from '@balcao/contracts';
import { z } from 'zod';
import { call, refetchResource } from '../../../../client/index.ts';
import {
  changedFields,
  FileField,
  FormDialog,
  Notice,
  TextField,
  toast,
  useTexts,
  type ChosenFile,
} from '../../../../ui/index.ts';
import { ArticleFields } from '../ArticleFields.tsx';
import { AudienceField } from '../AudienceField.tsx';
import { texts as fieldTexts } from '../texts.ts';
import { ACCEPTED, sendFile } from './sendFile.ts';
import { texts } from './texts.ts';

const form = api.knowledgeSources.update.body.extend({ file: z.custom<ChosenFile>() });

const draftOf = ({ kind, title, audience, text, fileName }: KnowledgeSource) => ({
  title,
  audience,
  file: fileName,
  ...(kind === 'article' && { text }),
});

export function EditDialog({ source, onClose }: { source: KnowledgeSource; onClose: () => void }) {
  const t = useTexts(texts);
  const label = useTexts(fieldTexts);
  const { id, kind } = source;

  async function save({ file, ...values }: z.input<typeof form>) {
    const changes = changedFields(values, draftOf(source));
    await sendFile(api.knowledgeSources.update, id, changes, file instanceof File ? file : undefined);
    await refetchResource(knowledgeSources);
    toast(t('saved'));
  }

  return (
    <FormDialog
      title={t('edit')}
      width={kind === 'article' ? 640 : 560}
      schema={form}
      initial={draftOf(source)}
      readStored={async () => draftOf(await call(api.knowledgeSources.show, { params: { id } }))}
      onSubmit={save}
      onClose={onClose}
    >
      {kind === 'article' ? (
        <ArticleFields />
      ) : (
        <>
          {kind === 'linked' ? (
            <Notice tone="info">{t('linkedHint')}</Notice>
          ) : (
            <TextField name="title" label={label('titleField')} />
          )}
          {kind === 'file' && (
            <FileField name="file" label={t('file')} hint={t('replaceHint')} accept={ACCEPTED} onlyReplaced />
          )}
          <AudienceField />
        </>
      )}
    </FormDialog>
  );
}
