import { Copy, RefreshCw } from 'lucide-react';
import { useRef } from 'react';
import { randomId } from '../../client/index.ts';
import { ActionIcon, TextField, toast, toastError, useField, useTexts } from '../../ui/index.ts';
import { texts } from './texts.ts';

export function TokenField() {
  const t = useTexts(texts);
  const field = { name: 'token', label: t('token'), hint: t('tokenHint') };
  const { value, setValue } = useField<string>(field);
  const box = useRef<HTMLElement>(null);

  async function copy() {
    box.current?.querySelector('input')?.select();
    // Plain HTTP has no clipboard API.
    if (isSecureContext) await navigator.clipboard.writeText(value);
    else if (!document.execCommand('copy')) return;
    toast(t('copied'));
  }

  return (
    <TextField
      {...field}
      ref={box}
      spellCheck={false}
      endAdornment={
        <>
          <ActionIcon label={t('generate')} icon={RefreshCw} onClick={() => setValue(randomId())} />
          <ActionIcon
            label={t('copy')}
            icon={Copy}
            disabled={!value}
            onClick={() => void copy().catch(toastError)}
          />
        </>
      }
    />
  );
}
