import { api, knowledgeSources } from '@balcao/contracts';
import { call, refetchResource } from '../../../../client/index.ts';
import { FormDialog, toast, useTexts } from '../../../../ui/index.ts';
import { ArticleFields, articleForm } from '../ArticleFields.tsx';
import { texts } from './texts.ts';

export function ArticleDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  return (
    <FormDialog
      title={t('addArticle')}
      width={640}
      schema={articleForm}
      initial={{ title: '', text: '', audience: '' }}
      onSubmit={async (values) => {
        await call(api.knowledgeSources.createArticle, { body: articleForm.parse(values) });
        await refetchResource(knowledgeSources);
        toast(t('saved'));
      }}
      onClose={onClose}
    >
      <ArticleFields />
    </FormDialog>
  );
}
