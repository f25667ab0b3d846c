import { Box, FormHelperText, FormLabel, Stack, Switch } from '@mui/material';
import { useField, type FieldProps } from './Field.tsx';

/** `on` and `off` are for contracts that spell the two states as words. */
export function SwitchField({
  on = true,
  off = false,
  ...props
}: FieldProps & { on?: string | true; off?: string | false }) {
  const { value, setValue, frame } = useField<string | boolean>(props);
  return (
    <SwitchRow
      {...frame}
      name={props.name}
      checked={value === on}
      onChange={(checked) => setValue(checked ? on : off)}
    />
  );
}

interface RowProps extends Omit<FieldProps, 'name'> {
  id: string;
  name?: string;
  error?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A labelled switch outside a form. */
export function SwitchRow({ id, name, label, hint, error, checked, onChange }: RowProps) {
  const note = error ?? hint;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 4 }}>
      <Box sx={{ flex: 1 }}>
        <FormLabel htmlFor={id}>{label}</FormLabel>
        <FormHelperText id={`${id}-note`} error={Boolean(error)} sx={{ mt: 0 }}>
          {note}
        </FormHelperText>
      </Box>
      <Switch
        id={id}
        name={name}
        checked={checked}
        onChange={(_event, isOn) => onChange(isOn)}
        slotProps={{ input: { role: 'switch', 'aria-describedby': note && `${id}-note` } }}
      />
    </Stack>
  );
}
