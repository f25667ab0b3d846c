import { readFieldValue, writeFieldValue } from '@balcao/contracts';
import { OutlinedInput, type OutlinedInputProps } from '@mui/material';
import { useState } from 'react';
import { useLanguage } from '../../client/index.ts';

type Props = Omit<OutlinedInputProps, 'onChange' | 'value'> & {
  value: unknown;
  /** With an empty text while what is typed is no number. */
  onChange: (value: number | '') => void;
};

const NUMBER = { type: 'number' } as const;

/** The browser's own would read `5.000` as five. Once it is left, it shows what it understood. */
export function NumberInput({ value, onChange, ...input }: Props) {
  const language = useLanguage();
  const [typed, setTyped] = useState<string>();
  const thousands = language === 'en' ? /(?<=\d),(?=\d{3}(,|$))/g : /(?<=^-?[1-9][\d.]*)\.(?=\d{3}(\.|$))/g;

  function change(text: string) {
    const number = readFieldValue(
      NUMBER,
      text
        .replace(/^\s*R\$/i, '')
        .trim()
        .replace(/[.,]$/, '')
        .replace(thousands, ''),
    );
    setTyped(text);
    onChange(typeof number === 'number' ? number : '');
  }

  return (
    <OutlinedInput
      {...input}
      inputProps={{ ...input.inputProps, inputMode: 'decimal' }}
      value={typed ?? (typeof value === 'number' ? writeFieldValue(NUMBER, value, language) : '')}
      error={Boolean(typed) && typeof value !== 'number'}
      onChange={({ target }) => change(target.value)}
      onBlur={() => typeof value === 'number' && setTyped(undefined)}
    />
  );
}
