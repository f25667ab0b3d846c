import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { SelectField, useTexts } from '../../../ui/index.ts';
import type { OfferedVariable } from '../../contacts/fields/index.ts';
import { ActionInput } from './ActionInput.tsx';
import { blankAction, type EditedAction } from './blankAction.ts';
import { actionNames } from './texts.ts';

interface Props {
  /** Where the enclosing form holds the `{ action, input }`. Left out, at its top. */
  name?: string;
  label: string;
  offered: readonly EditedAction[];
  /** Besides those of every text. */
  variables?: OfferedVariable[];
  /** Buttons beside the list of actions. */
  tools?: ReactNode;
}

/** The one editor of an action: of a macro, a flow or a rule. */
export function ActionFields({ name, label, offered, variables, tools }: Props) {
  const t = useTexts(actionNames);
  const { setValue, clearErrors } = useFormContext();
  const at = (field: string) => (name ? `${name}.${field}` : field);
  const action = useWatch({ name: at('action') }) as EditedAction;

  function startOver(chosen: EditedAction) {
    setValue(at('input'), blankAction(chosen).input, { shouldDirty: true });
    clearErrors(name);
  }

  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'end', gap: 1 }}>
        <SelectField
          name={at('action')}
          label={label}
          options={offered.map((value) => ({ value, label: t(value) }))}
          onChosen={(chosen) => startOver(chosen as EditedAction)}
        />
        {tools}
      </Stack>
      <ActionInput key={action} action={action} name={at('input')} variables={variables} />
    </>
  );
}
