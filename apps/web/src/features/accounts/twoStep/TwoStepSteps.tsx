import { api, type ResponseOf } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { call, reloadUser, useUser } from '../../../client/index.ts';
import { Form, FormError, PasswordField, SubmitButton, toast, useTexts } from '../../../ui/index.ts';
import { Pairing } from './Pairing.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import { texts } from './texts.ts';

export function TwoStepSteps({ onDone }: { onDone: () => void }) {
  const t = useTexts(texts);
  const { hasTwoStep } = useUser();
  const [pairing, setPairing] = useState<ResponseOf<typeof api.twoStep.begin>>();
  const [codes, setCodes] = useState<string[]>();
  const [wanted, setWanted] = useState<'turnOff' | 'renewRecoveryCodes'>();
  const action = hasTwoStep ? wanted : 'begin';

  async function act(body: { password: string }) {
    if (action === 'begin') return setPairing(await call(api.twoStep.begin, { body }));
    if (action === 'renewRecoveryCodes')
      return setCodes((await call(api.twoStep.renewRecoveryCodes, { body })).recoveryCodes);
    toast((await call(api.twoStep.turnOff, { body })).message);
    onDone();
    await reloadUser();
  }

  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  if (pairing) return <Pairing {...pairing} onPaired={setCodes} />;
  return (
    <>
      <Typography color="textSecondary">{t(hasTwoStep ? 'isOn' : 'isOff')}</Typography>
      {action ? (
        <Form
          schema={api.twoStep.begin.body}
          initial={{ password: '' }}
          onSubmit={act}
          sx={{ display: 'grid', gap: 4 }}
        >
          <PasswordField name="password" label={t('password')} autoComplete="current-password" autoFocus />
          <FormError />
          <SubmitButton>{t(action)}</SubmitButton>
        </Form>
      ) : (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
          <Button onClick={() => setWanted('renewRecoveryCodes')}>{t('renewRecoveryCodes')}</Button>
          <Button onClick={() => setWanted('turnOff')}>{t('turnOff')}</Button>
        </Stack>
      )}
    </>
  );
}
