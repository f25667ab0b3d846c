import type { Filter, FilterFields } from '@balcao/contracts';
import { FilterEditor } from '../../../ui/filters/FilterEditor.tsx';
import { useContactFilterFields } from './useContactFilterFields.ts';

interface Props {
  value: Filter;
  onChange: (filter: Filter) => void;
  /** More to ask about than the contact, such as a flow's variables. */
  variables?: FilterFields;
}

export default function ContactFilter({ value, onChange, variables = {} }: Props) {
  const { fields, offered } = useContactFilterFields();
  const ofVariables = Object.fromEntries(Object.keys(variables).map((key) => [key, { label: key }]));
  return (
    <FilterEditor
      fields={{ ...variables, ...fields }}
      offered={{ ...ofVariables, ...offered }}
      value={value}
      onChange={onChange}
    />
  );
}
