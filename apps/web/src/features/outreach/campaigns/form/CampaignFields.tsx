import { api, fileLists } from '@balcao/contracts';
import { Link, styled } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useWatch } from 'react-hook-form';
import { call } from '../../../../client/index.ts';
import {
  FieldRow,
  FileField,
  Notice,
  optionsOf,
  RetryNotice,
  SelectField,
  sharedTexts,
  SwitchField,
  TextField,
  useTexts,
} from '../../../../ui/index.ts';
import { useConnectionWith, useNumbers } from '../../../channels/connections/index.ts';
import { useCampaignSettings } from '../useCampaignSettings.ts';
import type { CampaignValues } from './campaignValues.ts';
import { OpeningTemplate } from './OpeningTemplate.tsx';
import { SegmentFields } from './SegmentFields.tsx';
import { texts } from './texts.ts';
import { Variants } from './Variants.tsx';

const Group = styled('fieldset')({
  display: 'grid',
  gap: 16,
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
  '&:disabled input, &:disabled select': { opacity: 0.7 },
});

async function everyFileList() {
  const all = [];
  for (let pageNumber = 1, hasMore = true; hasMore; pageNumber++) {
    const page = await call(fileLists.endpoints.list, { query: { pageNumber } });
    all.push(...page.files);
    hasMore = page.hasMore;
  }
  return all;
}

const fetchChoices = () =>
  Promise.all([call(api.contactLists.listAll), call(api.tags.listAll), everyFileList()]);

export function CampaignFields({ isReadOnly, hasStarted }: { isReadOnly: boolean; hasStarted: boolean }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const choices = useQuery({ queryKey: ['campaignChoices'], queryFn: fetchChoices, gcTime: 0 });
  const [lists, tags, files] = choices.data ?? [];
  const numbers = useNumbers();
  const { data: settings } = useCampaignSettings();
  const { whatsappId, confirmation } = useWatch<Pick<CampaignValues, 'whatsappId' | 'confirmation'>>();
  const withTemplates = useConnectionWith('templates', whatsappId);
  const isUnprotected =
    !withTemplates && settings && !(settings.dailyCap && (settings.sendFrom || settings.sendUntil));

  return (
    <>
      <RetryNotice query={choices} />
      <RetryNotice query={numbers.query} />
      <Group disabled={isReadOnly}>
        <FieldRow>
          <TextField name="name" label={shared('name')} autoFocus />
          <SelectField
            name="whatsappId"
            label={t('connection')}
            options={optionsOf(numbers.rows, t('none'))}
          />
        </FieldRow>
        <Group disabled={hasStarted}>
          <FieldRow>
            <SelectField
              name="contactListId"
              label={t('contactList')}
              options={optionsOf(lists, t('none'))}
            />
            <SelectField
              name="tagListId"
              label={t('tag')}
              hint={t('tagHint')}
              options={optionsOf(tags, t('none'))}
            />
            <TextField
              name="scheduledAt"
              type="datetime-local"
              label={t('scheduledAt')}
              hint={t('timeHint')}
            />
          </FieldRow>
          <SegmentFields />
        </Group>
        <SwitchField name="confirmation" label={t('confirmation')} hint={t('confirmationHint')} />
        {withTemplates && <OpeningTemplate connection={withTemplates} />}
      </Group>
      <Variants isReadOnly={isReadOnly} hasStarted={hasStarted} />
      <Group disabled={isReadOnly}>
        <FieldRow>
          <FileField name="attachment" label={t('attachment')} />
          {(!withTemplates || confirmation) && (
            <SelectField name="fileListId" label={t('fileList')} options={optionsOf(files, t('none'))} />
          )}
        </FieldRow>
      </Group>
      {isUnprotected && !isReadOnly && (
        <Notice tone="warning">
          {t('unprotected')} {/* In another tab, so that nothing typed here is lost. */}
          <Link href="/campaigns-config" target="_blank" underline="always">
            {t('configure')}
          </Link>
        </Notice>
      )}
    </>
  );
}
