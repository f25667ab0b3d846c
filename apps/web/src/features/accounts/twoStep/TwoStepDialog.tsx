import { api, type ResponseOf } from '@balcao/contracts';
import { Button, DialogContent, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { call, reloadUser, useUser } from '../../../client/index.ts';
import { Form, FormError, Modal, PasswordField, SubmitButton, toast, useTexts } from '../../../ui/index.ts';
import { Pairing } from './Pairing.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import { texts } from './texts.ts';

export default function TwoStepDialog({ onClose }: { onClose: () => void }) {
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
    onClose();
    await reloadUser();
  }

  function content() {
    if (codes) return <RecoveryCodes codes={codes} onDone={onClose} />;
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

  return (
    <Modal title={t('title')} onClose={onClose} ignoreBackdrop>
      <DialogContent sx={{ display: 'grid', gap: 4, pb: 5 }}>{content()}</DialogContent>
    </Modal>
  );
}
