import { Copy, RefreshCw } from 'lucide-react';
import { randomId } from '../../../client/index.ts';
import { ActionIcon, copyText, TextField, toast, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function TokenField() {
  const t = useTexts(texts);
  const field = { name: 'token', label: t('token'), hint: t('tokenHint') };
  const { value, setValue } = useField<string>(field);

  return (
    <TextField
      {...field}
      spellCheck={false}
      endAdornment={
        <>
          <ActionIcon label={t('generate')} icon={RefreshCw} onClick={() => setValue(randomId())} />
          <ActionIcon
            label={t('copy')}
            icon={Copy}
            disabled={!value}
            onClick={() => void copyText(value).then(() => toast(t('copied')))}
          />
        </>
      }
    />
  );
}
