import { Box, FormHelperText, FormLabel, Stack, Switch } from '@mui/material';
import { useField, type FieldProps } from './Field.tsx';

/** `on` and `off` are for contracts that spell the two states as words. */
export function SwitchField({
  on = true,
  off = false,
  ...props
}: FieldProps & { on?: string | true; off?: string | false }) {
  const { value, setValue, frame, input } = useField<string | boolean>(props);
  const { id, label, hint, error } = frame;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 4 }}>
      <Box sx={{ flex: 1 }}>
        <FormLabel htmlFor={id}>{label}</FormLabel>
        <FormHelperText id={`${id}-note`} error={Boolean(error)} sx={{ mt: 0 }}>
          {error ?? hint}
        </FormHelperText>
      </Box>
      <Switch
        id={id}
        checked={value === on}
        onChange={(_event, checked) => setValue(checked ? on : off)}
        slotProps={{ input: { role: 'switch', 'aria-describedby': input['aria-describedby'] } }}
      />
    </Stack>
  );
}
