import { settingValues, type Settings } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useLanguage } from '../../../client/index.ts';
import {
  FieldRow,
  Form,
  FormError,
  hairline,
  languageOptions,
  LeaveGuard,
  PasswordField,
  SelectField,
  sharedTexts,
  SubmitButton,
  SwitchField,
  TextField,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { HolidaysField } from '../hours/index.ts';
import { settingsSwitches } from './slots.ts';
import { texts, type Option } from './texts.ts';
import { saveSetting } from './useSettings.ts';

export function OptionsForm({ settings }: { settings: Settings }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const field = (name: Option) => ({ name, label: t(name), hint: t(`${name}Hint`) });
  const toggle = (name: Option) => <SwitchField {...field(name)} on="enabled" off="disabled" />;
  const choice = (name: 'scheduleType' | 'chatBotType') => (
    <SelectField
      {...field(name)}
      options={settingValues.shape[name].options.map((value) => ({ value, label: t(value) }))}
    />
  );
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), settings.timeZone])];

  const { hash, key: visit } = useLocation();
  // A search among the settings leads to one field.
  useEffect(() => {
    const [sought] = hash ? document.getElementsByName(hash.slice(1)) : [];
    sought?.scrollIntoView({ block: 'center' });
    sought?.focus({ preventScroll: true });
  }, [hash, visit]);

  // Only what was changed here is sent, so that a colleague's change to another setting stands.
  const untouched = useRef(settings);
  async function save(values: Settings) {
    for (const key of settingValues.keyof().options) {
      if (values[key] !== untouched.current[key]) await saveSetting({ key, value: values[key] });
    }
    untouched.current = values;
    toast(t('saved'));
  }

  return (
    <Form
      schema={settingValues}
      initial={settings}
      readStored={() => Promise.resolve(settings)}
      onSubmit={save}
    >
      <LeaveGuard />
      <Section title={t('service')}>
        {toggle('sendGreetingMessageOneQueues')}
        {toggle('CheckMsgIsGroup')}
        <TextField {...field('returnWindow')} type="number" sx={{ width: 120 }} />
      </Section>
      <Section title={t('automation')}>
        {toggle('sendGreetingAccepted')}
        {toggle('sendMsgTransfTicket')}
        {toggle('userRating')}
        {toggle('call')}
        {choice('scheduleType')}
        <HolidaysField />
        <FieldRow>
          {choice('chatBotType')}
          <SelectField {...field('botLanguage')} options={languageOptions} />
        </FieldRow>
        <PasswordField {...field('asaas')} onFocus={({ target }) => target.select()} />
      </Section>
      <Section title={t('region')}>
        <FieldRow>
          <SelectField
            {...field('timeZone')}
            options={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
          />
          <TextField {...field('defaultCountryCode')} type="tel" sx={{ width: 120 }} />
        </FieldRow>
      </Section>
      <Section title={t('team')}>
        {toggle('singleSession')}
        {toggle('agentsManageConnections')}
        {toggle('sideMenuStartsOpen')}
        {settingsSwitches.entries.map(({ name, label, hint }) => (
          <SwitchField
            key={name}
            name={name}
            label={label[language]}
            hint={hint[language]}
            on="enabled"
            off="disabled"
          />
        ))}
      </Section>
      <Box sx={{ display: 'grid', justifyItems: 'end', gap: 3, pt: 4 }}>
        <FormError />
        <SubmitButton>{shared('save')}</SubmitButton>
      </Box>
    </Form>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box component="section" sx={{ display: 'grid', gap: 4, py: 6, borderBottom: hairline }}>
      <Typography variant="h2">{title}</Typography>
      {children}
    </Box>
  );
}
