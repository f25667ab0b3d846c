import { Button } from '@mui/material';
import { reloadUser, signOut } from '../../../client/index.ts';
import { toastError, useTexts } from '../../../ui/index.ts';
import { AuthLayout } from '../auth/index.ts';
import { texts } from './texts.ts';
import { TwoStepSteps } from './TwoStepSteps.tsx';

/** In place of everything else, until the user has the second step that their company requires. */
export default function TwoStepRequiredPage() {
  const t = useTexts(texts);
  return (
    <AuthLayout title={t('title')} text={t('required')}>
      <TwoStepSteps onDone={() => void reloadUser().catch(toastError)} />
      <Button variant="text" onClick={() => void signOut().catch(toastError)}>
        {t('signOut')}
      </Button>
    </AuthLayout>
  );
}
