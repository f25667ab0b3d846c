import { can } from '@balcao/contracts';
import { useUser } from '../../client/index.ts';
import { sharedTexts, SwitchField, TextField, useTexts } from '../../ui/index.ts';
import { QueuesField } from '../queues/index.ts';
import { texts } from './texts.ts';
import { TokenField } from './TokenField.tsx';

export function ConnectionFields() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const administers = can(useUser(), 'connections:administer');
  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <QueuesField hint={t('queuesHint')} />
      <TextField
        name="greetingMessage"
        label={t('greeting')}
        hint={t('greetingHint')}
        multiline
        minRows={3}
        maxRows={8}
      />
      {administers && <TokenField />}
      {administers && <SwitchField name="isDefault" label={t('isDefault')} hint={t('isDefaultHint')} />}
    </>
  );
}
