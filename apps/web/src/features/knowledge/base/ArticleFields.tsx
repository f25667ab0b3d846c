import { articleDraft } from '@balcao/contracts';
import { TextField, useTexts } from '../../../ui/index.ts';
import { AudienceField, chosenAudience } from './AudienceField.tsx';
import { texts } from './texts.ts';

export const articleForm = articleDraft.extend(chosenAudience);

export function ArticleFields({ titleHint }: { titleHint?: string }) {
  const t = useTexts(texts);
  return (
    <>
      <TextField name="title" label={t('titleField')} hint={titleHint} autoFocus={!titleHint} />
      <TextField
        name="text"
        label={t('text')}
        hint={t('textHint')}
        autoFocus={Boolean(titleHint)}
        multiline
        minRows={6}
        maxRows={14}
      />
      <AudienceField />
    </>
  );
}
