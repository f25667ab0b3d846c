import { api } from '@balcao/contracts';
import { Box, Button, OutlinedInput, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { ApiError, call } from '../../../../client/index.ts';
import { Field, SelectField, sharedTexts, TextField, useField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

/** A header or a parameter. Its value goes to the server to be sealed, and never into the draft. */
export function SecretFields({ name, url }: { name: string; url: string }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { setValue } = useFormContext();
  const {
    value: id,
    frame,
    input,
  } = useField<number | null>({ name: `${name}.id`, label: t('secretValue') });
  const [secret, setSecret] = useState('');
  const { mutate, isPending, error } = useMutation({
    gcTime: 0,
    async mutationFn() {
      const server = /^https?:\/\/[^/?#{]+(?=$|[/?#])/i.exec(url)?.[0];
      if (!server) throw new Error(t('urlFirst'));
      setValue(`${name}.id`, (await call(api.flows.addSecret, { body: { url: server, secret } })).id);
      setSecret('');
    },
  });
  const seal = () => secret.trim() && !isPending && mutate();
  const cause = (error instanceof ApiError && Object.values(error.body.fields ?? {})[0]) || error?.message;

  return (
    <>
      <SelectField
        name={`${name}.place`}
        label={t('place')}
        options={(['header', 'query'] as const).map((value) => ({ value, label: t(value) }))}
      />
      <TextField
        name={`${name}.name`}
        label={shared('name')}
        placeholder="Authorization"
        inputProps={{ maxLength: 100 }}
      />
      <Field {...frame} error={cause} group={id !== null}>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
          {id === null ? (
            <>
              <OutlinedInput
                {...input}
                fullWidth
                type="password"
                autoComplete="new-password"
                value={secret}
                onChange={(event) => setSecret(event.target.value)}
                onKeyDown={({ key }) => key === 'Enter' && seal()}
                onBlur={seal}
              />
              <Button loading={isPending} onClick={seal}>
                {t('seal')}
              </Button>
            </>
          ) : (
            <>
              <Lock />
              <Box sx={{ flex: 1 }}>{t('sealed')}</Box>
              <Button onClick={() => setValue(`${name}.id`, null)}>{t('replace')}</Button>
            </>
          )}
        </Stack>
      </Field>
    </>
  );
}
