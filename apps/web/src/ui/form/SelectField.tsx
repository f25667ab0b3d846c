import { Field, useField, type FieldProps } from './Field.tsx';
import { Select, type SelectProps, type SelectValue } from './Select.tsx';

export function SelectField({
  options,
  autoFocus,
  onChosen,
  ...props
}: FieldProps & Pick<SelectProps, 'options'> & { autoFocus?: boolean; onChosen?: SelectProps['onChange'] }) {
  const { value, setValue, frame, input } = useField<SelectValue>(props);
  return (
    <Field {...frame}>
      <Select
        input={{ ...input, autoFocus }}
        value={value}
        options={options}
        onChange={(chosen) => {
          setValue(chosen);
          onChosen?.(chosen);
        }}
      />
    </Field>
  );
}
