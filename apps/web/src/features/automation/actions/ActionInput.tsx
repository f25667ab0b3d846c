import { writeDuration } from '@balcao/contracts';
import { FieldRow, MoneyField, optionsOf, SelectField, TextField, useTexts } from '../../../ui/index.ts';
import type { OfferedVariable } from '../../contacts/fields/index.ts';
import type { EditedAction } from './blankAction.ts';
import { DealChange, NewDeal } from './DealInputs.tsx';
import { texts } from './texts.ts';
import { useActionChoices } from './useActionChoices.ts';
import { VariableField } from './VariableField.tsx';

const SNOOZE_MINUTES = [60, 180, 1440, 4320, 10_080];

interface Props {
  action: EditedAction;
  name: string;
  variables?: OfferedVariable[];
}

export function ActionInput({ action, name, variables }: Props) {
  const t = useTexts(texts);
  const { tags, users, queues, reasons, fields, flows, sequences } = useActionChoices();
  const at = (field: string) => `${name}.${field}`;
  const choose = { value: '', label: t('choose') };
  const agents = optionsOf(
    users?.filter(({ active }) => active),
    t('nobody'),
  );

  switch (action) {
    case 'message.send':
      return <VariableField name={at('text')} label={t('text')} variables={variables} minRows={2} />;
    case 'ticket.note':
      return <TextField name={at('text')} label={t('text')} multiline minRows={2} maxRows={6} />;
    case 'ticket.tag':
    case 'ticket.untag':
    case 'contact.tag':
    case 'contact.untag':
      return <SelectField name={at('tagId')} label={t('tag')} options={[choose, ...optionsOf(tags)]} />;
    case 'ticket.assign':
      return (
        <FieldRow>
          <SelectField name={at('queueId')} label={t('queue')} options={optionsOf(queues, t('sameQueue'))} />
          <SelectField name={at('userId')} label={t('user')} options={agents} />
        </FieldRow>
      );
    case 'ticket.snooze':
      return (
        <SelectField
          name={at('minutes')}
          label={t('until')}
          options={[
            { value: null, label: t('untilReply') },
            ...SNOOZE_MINUTES.map((value) => ({ value, label: writeDuration(value * 60) })),
          ]}
        />
      );
    case 'ticket.resolve':
      return (
        <SelectField
          name={at('closingReasonId')}
          label={t('reason')}
          options={optionsOf(reasons, t('nobody'))}
        />
      );
    case 'contact.setField':
      return (
        <>
          <SelectField
            name={at('key')}
            label={t('field')}
            options={[choose, ...(fields ?? []).map(({ id, name: label }) => ({ value: id, label }))]}
          />
          <VariableField
            name={at('value')}
            label={t('value')}
            hint={t('emptyClears')}
            variables={variables}
          />
        </>
      );
    case 'contact.setOwner':
      return <SelectField name={at('ownerId')} label={t('owner')} options={agents} />;
    case 'deal.create':
      return <NewDeal name={name} />;
    case 'deal.update':
      return <DealChange name={name} />;
    case 'charge.send':
      return (
        <FieldRow>
          <MoneyField name={at('value')} label={t('amount')} />
          <TextField name={at('description')} label={t('description')} />
        </FieldRow>
      );
    case 'flow.start':
      return <SelectField name={at('flowId')} label={t('flow')} options={[choose, ...optionsOf(flows)]} />;
    case 'sequence.start':
      return (
        <SelectField
          name={at('sequenceId')}
          label={t('sequence')}
          options={[choose, ...optionsOf(sequences)]}
        />
      );
    case 'sequence.stop':
      return (
        <SelectField
          name={at('sequenceId')}
          label={t('sequence')}
          options={optionsOf(sequences, t('allSequences'))}
        />
      );
    default:
      return null;
  }
}
