import { Box, Typography } from '@mui/material';
import { ChipsField } from '../../../ui/form/ChipsField.tsx';
import { hairline, optionsOf, SelectField, SwitchField, useTexts } from '../../../ui/index.ts';
import { useActionChoices } from '../../automation/actions/index.ts';
import { texts } from './texts.ts';

export function ActionFields() {
  const t = useTexts(texts);
  const { fields, tags, users } = useActionChoices();
  return (
    <>
      <Box sx={{ pt: 4, borderTop: hairline }}>
        <Typography variant="h2" component="h3">
          {t('actions')}
        </Typography>
        <Typography color="textSecondary">{t('actionsHint')}</Typography>
      </Box>
      <SwitchField name="handsOver" label={t('handsOver')} hint={t('handsOverHint')} />
      <ChipsField name="fieldKeys" label={t('fieldKeys')} offered={fields} />
      {tags?.length !== 0 && <ChipsField name="tagIds" label={t('tagIds')} offered={tags} />}
      <SwitchField name="opensDeals" label={t('opensDeals')} hint={t('opensDealsHint')} />
      <SelectField
        name="followUpUserId"
        label={t('followUp')}
        hint={t('followUpHint')}
        options={optionsOf(
          users?.filter(({ active }) => active),
          t('noFollowUp'),
        )}
      />
    </>
  );
}
