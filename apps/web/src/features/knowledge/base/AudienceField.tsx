import { knowledgeAudience, knowledgeAudiences } from '@balcao/contracts';
import { Box, Radio, RadioGroup, Typography } from '@mui/material';
import { z } from 'zod';
import { color, Field, phone, tint, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** For a form that starts with none chosen: a wrong guess either leaks a document or silences the bot. */
export const chosenAudience = { audience: z.string().min(1).pipe(knowledgeAudience) };

export function AudienceField({ disabled }: { disabled?: boolean }) {
  const t = useTexts(texts);
  const { value, setValue, frame, input } = useField<string>({ name: 'audience', label: t('audience') });
  return (
    <Field {...frame} group>
      <RadioGroup
        name={input.name}
        value={value}
        aria-describedby={input['aria-describedby']}
        onChange={(_event, chosen) => setValue(chosen)}
        sx={{
          display: 'grid',
          gridTemplateColumns: '1fr 1fr',
          gap: 2,
          [phone]: { gridTemplateColumns: '1fr' },
        }}
      >
        {knowledgeAudiences.map((audience, place) => (
          <Box
            key={audience}
            component="label"
            sx={{
              display: 'flex',
              alignItems: 'flex-start',
              gap: 2,
              p: 3,
              borderRadius: 1,
              cursor: disabled ? 'default' : 'pointer',
              border: `1px solid ${color(value === audience ? 'primary.main' : frame.error ? 'error.main' : 'control.border')}`,
              bgcolor: value === audience ? tint('primary.main') : undefined,
            }}
          >
            <Radio
              value={audience}
              disabled={disabled}
              size="small"
              slotProps={{ input: { ref: place === 0 ? input.inputRef : undefined } }}
              sx={{ p: 0 }}
            />
            <div>
              <Typography sx={{ fontWeight: 600 }}>{t(audience)}</Typography>
              <Typography color="textSecondary">{t(`${audience}Hint`)}</Typography>
            </div>
          </Box>
        ))}
      </RadioGroup>
    </Field>
  );
}
