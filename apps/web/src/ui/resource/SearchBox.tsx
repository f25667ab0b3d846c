import { Box, OutlinedInput, type OutlinedInputProps } from '@mui/material';
import { Search } from 'lucide-react';
import { sharedTexts } from '../texts.ts';
import { phone } from '../theme/tokens.ts';
import { useTexts } from '../useTexts.ts';

type Props = Omit<OutlinedInputProps, 'onChange'> & { value: string; onChange: (value: string) => void };

export function SearchBox({ value, onChange, ...props }: Props) {
  const t = useTexts(sharedTexts);
  return (
    <OutlinedInput
      type="search"
      placeholder={t('search')}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      startAdornment={<Box component={Search} sx={{ color: 'text.secondary' }} />}
      slotProps={{ input: { 'aria-label': t('search'), maxLength: 200 } }}
      sx={{ width: 220, [phone]: { flex: 1, minWidth: 120 } }}
      {...props}
    />
  );
}
