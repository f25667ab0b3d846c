import { connections, type Rule, type RuleTrigger } from '@balcao/contracts';
import { useId } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useResourceList } from '../../../client/index.ts';
import { Field, FieldRow, optionsOf, Select, SelectField, useTexts } from '../../../ui/index.ts';
import { blankAction, useActionChoices, WaitField } from '../actions/index.ts';
import { CallFields, type SavedRule } from './CallFields.tsx';
import { DateFields } from './DateFields.tsx';
import { texts } from './texts.ts';
import { blankTrigger, kindOf, triggerNames, waitsAfter, type TriggerKind } from './triggers.ts';

export function TriggerFields({ saved }: { saved?: SavedRule }) {
  const t = useTexts(texts);
  const nameOf = useTexts(triggerNames);
  const id = useId();
  const { getValues, setValue, clearErrors } = useFormContext();
  const trigger = useWatch({ name: 'trigger' }) as RuleTrigger;
  const { stages } = useActionChoices();
  const { rows: numbers } = useResourceList(connections);
  const kind = kindOf(trigger);

  function choose(chosen: TriggerKind) {
    setValue('trigger', blankTrigger(chosen), { shouldDirty: true });
    // Otherwise a lead would be greeted in a resolved ticket, which nobody sees.
    const actions = getValues('actions') as Rule['actions'];
    if (chosen === 'webhook' && !saved && !actions.some(({ action }) => action.startsWith('ticket.')))
      setValue('actions', [blankAction('ticket.return'), ...actions]);
    clearErrors(['trigger', 'filter']);
  }

  return (
    <>
      <Field id={id} label={t('trigger')}>
        <Select
          input={{ id }}
          value={kind}
          options={(Object.keys(triggerNames) as TriggerKind[]).map((value) => ({
            value,
            label: nameOf(value),
          }))}
          onChange={(chosen) => choose(chosen as TriggerKind)}
        />
      </Field>
      {trigger.type === 'inStage' && (
        <SelectField name="trigger.stageId" label={t('stage')} options={optionsOf(stages, t('any'))} />
      )}
      {trigger.type === 'date' && <DateFields />}
      {trigger.type === 'webhook' && <CallFields saved={saved} />}
      <FieldRow>
        {trigger.type !== 'date' && (
          <WaitField key={kind} name="trigger.afterSeconds" label={t(waitsAfter(trigger) ? 'wait' : 'for')} />
        )}
        <SelectField name="whatsappId" label={t('connection')} options={optionsOf(numbers, t('any'))} />
      </FieldRow>
    </>
  );
}
