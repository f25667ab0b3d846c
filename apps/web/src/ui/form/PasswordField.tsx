import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { ActionIcon } from '../ActionIcon.tsx';
import { sharedTexts } from '../texts.ts';
import { useTexts, type Texts } from '../useTexts.ts';
import { TextField, type TextFieldProps } from './TextField.tsx';

const texts = {
  isStored: {
    pt: 'Guardado. Em branco, não muda.',
    en: 'Stored. Left empty, it stays.',
    es: 'Guardado. En blanco, no cambia.',
  },
} satisfies Texts;

/** With `isStored`, it says that a blank keeps the secret, in place of its hint. */
export function PasswordField({ isStored, hint, ...props }: TextFieldProps & { isStored?: boolean }) {
  const t = useTexts(sharedTexts);
  const own = useTexts(texts);
  const [shown, setShown] = useState(false);
  return (
    <TextField
      type={shown ? 'text' : 'password'}
      hint={isStored ? own('isStored') : hint}
      autoComplete="new-password"
      endAdornment={
        <ActionIcon
          label={t(shown ? 'hidePassword' : 'showPassword')}
          icon={shown ? EyeOff : Eye}
          onClick={() => setShown(!shown)}
        />
      }
      {...props}
    />
  );
}
