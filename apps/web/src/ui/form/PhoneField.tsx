import { sharedTexts } from '../texts.ts';
import { useTexts } from '../useTexts.ts';
import { TextField, type TextFieldProps } from './TextField.tsx';

/** It has no mask: the server reads the number, and a `+`, a 0 or brackets tell it which country is meant. */
export function PhoneField({ hint, ...props }: TextFieldProps) {
  const t = useTexts(sharedTexts);
  return <TextField type="tel" hint={hint ?? t('phoneHint')} {...props} />;
}
