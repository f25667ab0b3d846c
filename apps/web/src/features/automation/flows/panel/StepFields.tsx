import type { FlowGraph, FlowStep } from '@balcao/contracts';
import { optionsOf, SelectField, useTexts } from '../../../../ui/index.ts';
import type { OfferedVariable } from '../../../contacts/fields/index.ts';
import {
  ActionFields,
  automaticActions,
  useActionChoices,
  VariableField,
  type EditedAction,
} from '../../actions/index.ts';
import { newId } from '../graph/blankStep.ts';
import { AiFields } from './AiFields.tsx';
import { AskingFields } from './AskingFields.tsx';
import { ConditionField } from './ConditionField.tsx';
import { FilesField } from './FilesField.tsx';
import { DurationField, WeightField } from './NumberFields.tsx';
import { RequestFields } from './RequestFields.tsx';
import { RowsField } from './RowsField.tsx';
import { texts } from './texts.ts';

/** Messages and other flows have steps of their own. */
const NOT_OFFERED: EditedAction[] = ['message.send', 'flow.start'];

interface Props {
  step: FlowStep;
  flowId: number;
  graph: FlowGraph;
  variables: OfferedVariable[];
}

export function StepFields({ step, flowId, graph, variables }: Props) {
  const t = useTexts(texts);
  const { queues, users, flows } = useActionChoices();

  switch (step.type) {
    case 'message':
      return (
        <>
          <VariableField name="text" label={t('text')} variables={variables} minRows={4} />
          <FilesField flowId={flowId} />
        </>
      );
    case 'choice':
    case 'question':
      return <AskingFields step={step} variables={variables} />;
    case 'condition':
      return <ConditionField graph={graph} filter={step.filter} />;
    case 'hours':
      return (
        <SelectField name="queueId" label={t('whoseHours')} options={optionsOf(queues, t('companyHours'))} />
      );
    case 'wait':
    case 'waitForReply':
      return <DurationField name="seconds" label={t('howLong')} />;
    case 'split':
      return (
        <RowsField
          name="branches"
          label={t('weights')}
          hint={t('weightsHint')}
          addLabel={t('addBranch')}
          most={5}
          blank={() => ({ id: newId(), weight: 50 })}
          nameOf={(number) => t('weight', { number })}
          isPlain
        >
          {(name, label) => <WeightField name={`${name}.weight`} label={label} />}
        </RowsField>
      );
    case 'request':
      return <RequestFields step={step} variables={variables} />;
    case 'aiAnswer':
    case 'aiClassify':
    case 'aiExtract':
      return <AiFields step={step} variables={variables} />;
    case 'flow': {
      const others = flows?.filter(({ id }) => id !== flowId || id === step.flowId);
      return <SelectField name="flowId" label={t('flow')} options={optionsOf(others, t('choose'))} />;
    }
    case 'action': {
      const offered = automaticActions.filter(
        (action) => !NOT_OFFERED.includes(action) || action === step.action,
      );
      return <ActionFields label={t('action')} offered={offered} variables={variables} />;
    }
    case 'handOver':
      return (
        <>
          <VariableField name="text" label={t('lastWords')} variables={variables} minRows={3} />
          <SelectField name="queueId" label={t('queue')} options={optionsOf(queues, t('sameQueue'))} />
          <SelectField
            name="userId"
            label={t('user')}
            options={optionsOf(
              users?.filter(({ active }) => active),
              t('anyone'),
            )}
          />
        </>
      );
  }
}
