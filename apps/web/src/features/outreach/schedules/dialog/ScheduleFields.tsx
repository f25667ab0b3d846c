import { connections, type Contact } from '@balcao/contracts';
import { Box } from '@mui/material';
import { Suspense, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useResourceList } from '../../../../client/index.ts';
import {
  FieldRow,
  FileField,
  Notice,
  optionsOf,
  SelectField,
  SwitchField,
  TextField,
  useField,
  useTexts,
} from '../../../../ui/index.ts';
import { useConnectionWith } from '../../../channels/connections/index.ts';
import { TemplateField } from '../../../whatsapp/templates/index.ts';
import { ContactPicker } from '../../../contacts/records/index.ts';
import { texts } from '../texts.ts';
import { useCompanyClock } from '../useCompanyClock.ts';

const VARIABLES = '{{firstName}}, {{name}}, {{ms}}, {{protocol}}, {{hora}}';

export function ScheduleFields({ contact, isSent }: { contact?: Contact; isSent: boolean }) {
  const t = useTexts(texts);
  const { zoneName } = useCompanyClock();
  const [picked, setPicked] = useState(contact ?? null);
  const contactField = useField<number | ''>({ name: 'contactId', label: t('contact') });
  const { rows } = useResourceList(connections);
  const { whatsappId, template } = useWatch<{ whatsappId: number | null; template: object | null }>();
  const withTemplates = useConnectionWith('templates', whatsappId);
  const hasTemplate = Boolean(withTemplates && template);
  const mayHaveWindow = rows?.some(({ id, abilities }) =>
    whatsappId ? id === whatsappId && abilities.replyWindowHours : abilities.templates,
  );

  function pick(chosen: Contact | null) {
    setPicked(chosen);
    contactField.setValue(chosen?.id ?? '');
  }

  return (
    <Box
      component="fieldset"
      disabled={isSent}
      sx={{ display: 'contents', '&:disabled > *': { pointerEvents: 'none' } }}
    >
      <ContactPicker
        label={t('contact')}
        error={contactField.frame.error}
        value={picked}
        onChange={pick}
        autoFocus={!contact}
      />
      <Suspense>
        {withTemplates && (
          <TemplateField connectionId={withTemplates.id} variables={VARIABLES} noneLabel={t('noTemplate')} />
        )}
      </Suspense>
      {!hasTemplate && (
        <TextField
          name="body"
          label={t('message')}
          hint={t('messageHint', { variables: VARIABLES })}
          autoFocus={Boolean(contact)}
          multiline
          minRows={4}
          maxRows={10}
        />
      )}
      {!hasTemplate && mayHaveWindow && !isSent && (
        <Notice tone="warning">
          {t(withTemplates ? 'windowMayBeClosed' : whatsappId ? 'needsWindow' : 'mayHaveWindow')}
        </Notice>
      )}
      <FieldRow>
        <TextField
          name="sendAt"
          type="datetime-local"
          label={t('sendAt')}
          hint={t('zoneHint', { zone: zoneName })}
        />
        <SelectField
          name="whatsappId"
          label={t('connection')}
          options={optionsOf(rows, t('usualConnection'))}
        />
      </FieldRow>
      <SwitchField name="cancelsOnReply" label={t('cancelsOnReply')} />
      <FileField name="file" label={t('picture')} accept=".png,.jpg,.jpeg" />
    </Box>
  );
}
