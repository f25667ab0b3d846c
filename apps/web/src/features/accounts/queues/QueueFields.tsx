import { assignments, queues, targetKinds, targetNames, type Queue } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useFormState, useWatch } from 'react-hook-form';
import { useLanguage, useResourceList } from '../../../client/index.ts';
import {
  ColorField,
  FieldRow,
  FileField,
  FormTabs,
  Notice,
  SelectField,
  sharedTexts,
  SlotContent,
  SwitchField,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { WeekField } from '../hours/index.ts';
import { useSettings } from '../settings/index.ts';
import { StoreField } from '../stores/index.ts';
import { fieldTexts } from './fieldTexts.ts';
import { queueResponderFields } from './slots.ts';
import { texts } from './texts.ts';

export function QueueFields({ row }: { row?: Queue }) {
  const t = useTexts(fieldTexts);
  const hasHours = useSettings().data?.scheduleType === 'queue';
  return (
    <FormTabs
      tabs={[
        { label: t('details'), fields: <Details row={row} /> },
        ...(hasHours ? [{ label: t('hours'), fields: <Hours /> }] : []),
        { label: t('bot'), fields: <Bot /> },
        { label: t('distribution'), fields: <Distribution /> },
        { label: t('targets'), fields: <Targets /> },
      ]}
    />
  );
}

function Details({ row }: { row?: Queue }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const others = useResourceList(queues).rows?.filter(({ id }) => id !== row?.id);
  return (
    <>
      <FieldRow>
        <TextField name="name" label={shared('name')} autoFocus />
        <TextField name="orderQueue" label={t('order')} type="number" />
      </FieldRow>
      <ColorField name="color" label={t('color')} taken={others?.map(({ color }) => color.toLowerCase())} />
      <StoreField />
      <TextField name="greetingMessage" label={t('greeting')} multiline minRows={3} maxRows={8} />
      <FileField name="attachment" label={t('attachment')} />
    </>
  );
}

function Hours() {
  const t = useTexts(fieldTexts);
  const { dirtyFields } = useFormState({ name: 'schedules' });
  return (
    <>
      <TextField
        name="outOfHoursMessage"
        label={t('notice')}
        hint={t('noticeHint')}
        multiline
        minRows={2}
        maxRows={6}
      />
      <WeekField />
      {'schedules' in dirtyFields && <Notice tone="info">{t('saveHours')}</Notice>}
    </>
  );
}

function Bot() {
  const t = useTexts(fieldTexts);
  return (
    <>
      <SlotContent slot={queueResponderFields} props={{ hint: t('responderHint') }} />
      <SwitchField name="sendsBillCopy" label={t('sendsBillCopy')} hint={t('sendsBillCopyHint')} />
      <SwitchField name="autoStart" label={t('autoStart')} hint={t('autoStartHint')} />
    </>
  );
}

function Distribution() {
  const t = useTexts(fieldTexts);
  const isOn = useWatch({ name: 'assignment' }) !== 'off';
  return (
    <>
      <SelectField
        name="assignment"
        label={t('assignment')}
        hint={t('assignmentHint')}
        options={assignments.map((value) => ({ value, label: t(value) }))}
      />
      {isOn && (
        <TextField
          name="ticketsPerAgent"
          label={t('cap')}
          hint={t('capHint')}
          type="number"
          sx={{ width: 120 }}
        />
      )}
      {isOn && (
        <SwitchField name="prefersLastAgent" label={t('prefersLastAgent')} hint={t('prefersLastAgentHint')} />
      )}
    </>
  );
}

const TARGET_FIELDS = {
  firstReply: 'replyTarget',
  nextReply: 'nextReplyTarget',
  resolution: 'resolutionTarget',
};

function Targets() {
  const t = useTexts(fieldTexts);
  const language = useLanguage();
  const countsHours = useSettings().data?.scheduleType !== 'disabled';
  return (
    <>
      <Typography color="textSecondary">{t('targetsText')}</Typography>
      <FieldRow>
        {targetKinds.map((kind) => (
          <TextField
            key={kind}
            name={TARGET_FIELDS[kind]}
            label={`${targetNames[kind][language]} (min)`}
            type="number"
          />
        ))}
      </FieldRow>
      <Notice tone="info">{t(countsHours ? 'countsHours' : 'countsAlways')}</Notice>
      <SwitchField name="reassignsWhenLate" label={t('reassigns')} hint={t('reassignsHint')} />
    </>
  );
}
