import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';
import { useSignUpState } from './useSignUpState.ts';

export function SignUpLink() {
  const t = useTexts(texts);
  if (!useSignUpState().data?.isOpen) return null;
  return (
    <Button variant="text" component={Link} to="/signup">
      {t('toSignUp')}
    </Button>
  );
}
