import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { ActionIcon } from '../ActionIcon.tsx';
import { sharedTexts } from '../texts.ts';
import { useTexts } from '../useTexts.ts';
import { TextField, type TextFieldProps } from './TextField.tsx';

export function PasswordField(props: TextFieldProps) {
  const t = useTexts(sharedTexts);
  const [shown, setShown] = useState(false);
  return (
    <TextField
      type={shown ? 'text' : 'password'}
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
