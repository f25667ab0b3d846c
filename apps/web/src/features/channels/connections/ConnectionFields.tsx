import { can, channelAbilities, queues, type ChannelName, type Connection } from '@balcao/contracts';
import { Suspense } from 'react';
import { useWatch } from 'react-hook-form';
import { useLanguage, useResourceList, useUser } from '../../../client/index.ts';
import {
  FieldRow,
  FormTabs,
  optionsOf,
  SelectField,
  sharedTexts,
  SlotContent,
  SwitchField,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { QueuesField } from '../../accounts/queues/index.ts';
import { StoreField } from '../../accounts/stores/index.ts';
import { channelScreens, connectionResponderFields } from '../slots/index.ts';
import { botTexts, type BotField } from './botTexts.ts';
import { ChannelField } from './ChannelField.tsx';
import { texts } from './texts.ts';
import { TokenField } from './TokenField.tsx';

export function ConnectionFields({ row }: { row?: Connection }) {
  const t = useTexts(texts);
  const bot = useTexts(botTexts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const user = useUser();
  const administers = can(user, 'connections.administer');
  const { rows: allQueues } = useResourceList(queues);
  const field = (name: BotField) => ({ name, label: bot(name), hint: bot(`${name}Hint`) });
  const message = (name: BotField) => <TextField {...field(name)} multiline minRows={2} maxRows={8} />;
  const number = (name: BotField) => <TextField {...field(name)} type="number" />;

  const channel = useWatch<{ channel: ChannelName }, 'channel'>({ name: 'channel' });
  const { numbers } = channelAbilities[channel];
  const ownParts = channelScreens.entries
    .filter(({ name }) => (numbers ? channelAbilities[name].numbers : name === channel))
    .flatMap(({ name, form }) =>
      form
        ? [
            {
              label: form.label?.[language] ?? '',
              fields: (
                <Suspense key={name}>
                  <form.fields connection={row} />
                </Suspense>
              ),
            },
          ]
        : [],
    );

  const details = (
    <>
      {!row && <ChannelField />}
      <TextField name="name" label={shared('name')} autoFocus />
      {ownParts.map(({ label, fields }) => !label && fields)}
      <QueuesField hint={t('queuesHint')} />
      <TextField
        name="greetingMessage"
        label={t('greeting')}
        hint={t('greetingHint')}
        multiline
        minRows={3}
        maxRows={8}
      />
      {(administers || user.storeIds.length > 1) && <StoreField />}
      {administers && numbers && <TokenField />}
      {administers && numbers && (
        <SwitchField name="isDefault" label={t('isDefault')} hint={t('isDefaultHint')} />
      )}
    </>
  );
  const messages = (
    <>
      {message('complationMessage')}
      {message('outOfHoursMessage')}
      {message('ratingMessage')}
    </>
  );
  const menus = (
    <>
      {administers && <SlotContent slot={connectionResponderFields} props={{ hint: bot('responderHint') }} />}
      {number('maxUseBotQueues')}
      {number('timeUseBotQueues')}
    </>
  );
  const timers = (
    <>
      <FieldRow>
        {number('timeToTransfer')}
        <SelectField {...field('transferQueueId')} options={optionsOf(allQueues, bot('noQueue'))} />
      </FieldRow>
      {number('expiresTicket')}
      {message('expiresInactiveMessage')}
    </>
  );

  return (
    <FormTabs
      tabs={[
        { label: bot('details'), fields: details },
        ...ownParts.filter(({ label }) => label),
        { label: bot('messages'), fields: messages },
        { label: bot('bot'), fields: menus },
        { label: bot('timers'), fields: timers },
      ]}
    />
  );
}
