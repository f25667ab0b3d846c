import { Field, useField, type FieldProps } from './Field.tsx';
import { Select, type SelectProps, type SelectValue } from './Select.tsx';

export function SelectField({
  options,
  autoFocus,
  ...props
}: FieldProps & Pick<SelectProps, 'options'> & { autoFocus?: boolean }) {
  const { value, setValue, frame, input } = useField<SelectValue>(props);
  return (
    <Field {...frame}>
      <Select input={{ ...input, autoFocus }} value={value} options={options} onChange={setValue} />
    </Field>
  );
}
