import { useLanguage } from '../../../../client/index.ts';
import { Box } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { phone, SelectField, TextField } from '../../../../ui/index.ts';
import { useContactFields, valueOptionsOf } from '../../fields/index.ts';

/** The form holds each value as people write it. */
export function OwnFields() {
  const language = useLanguage();
  const { data: fields = [] } = useContactFields();
  const values = useWatch<{ fields: Record<string, string> }, 'fields'>({ name: 'fields' });
  if (fields.length === 0) return null;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 4,
        gridTemplateColumns: '1fr 1fr',
        [phone]: { gridTemplateColumns: '1fr' },
      }}
    >
      {fields.map((field) => {
        const options = valueOptionsOf(field, language, values[field.key]);
        const props = { name: `fields.${field.key}`, label: field.label };
        return options ? (
          <SelectField key={field.id} {...props} options={options} />
        ) : (
          <TextField key={field.id} {...props} multiline={values[field.key]?.includes('\n')} maxRows={4} />
        );
      })}
    </Box>
  );
}
