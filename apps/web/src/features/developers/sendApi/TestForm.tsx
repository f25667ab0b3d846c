import { api, because, messageText, typedPhone } from '@balcao/contracts';
import { useState } from 'react';
import { z } from 'zod';
import { callWithToken } from '../../../client/index.ts';
import {
  CodeBlock,
  FileField,
  Form,
  FormError,
  PasswordField,
  PhoneField,
  SubmitButton,
  TextField,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

const target = z.object({
  token: z
    .string()
    .trim()
    .refine((token) => /^[!-~]+$/.test(token), because('token')),
  number: typedPhone,
});
const ofText = target.extend({ body: messageText, medias: z.null() });
const ofFile = target.extend({
  body: z.string(),
  medias: z.custom<File | null>((file) => file instanceof File, because('required')),
});

/** It calls as another system would: with the connection's token, and not as the signed-in user. */
export function TestForm({ token: offered, withFile }: { token: string; withFile?: boolean }) {
  const t = useTexts(texts);
  const [answer, setAnswer] = useState<object>();

  async function send({ token, medias, ...body }: z.input<typeof ofFile>) {
    setAnswer(undefined);
    const upload = medias ? { files: [medias] } : undefined;
    const sent = await callWithToken(api.external.send, { body, upload }, token.trim());
    setAnswer(sent);
    toast(t(sent.status));
  }

  return (
    <Form
      schema={withFile ? ofFile : ofText}
      initial={{ token: offered, number: '', body: '', medias: null }}
      onSubmit={send}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3 }}
    >
      <PasswordField name="token" label={t('token')} autoComplete="off" />
      <PhoneField name="number" label={t('number')} placeholder="+5511977770102" />
      {withFile && <FileField name="medias" label={t('file')} />}
      <TextField name="body" label={t(withFile ? 'caption' : 'body')} multiline maxRows={6} />
      <FormError />
      <SubmitButton variant="outlined" sx={{ justifySelf: 'start' }}>
        {t('test')}
      </SubmitButton>
      {answer && <CodeBlock name={t('answer')}>{JSON.stringify(answer)}</CodeBlock>}
    </Form>
  );
}
