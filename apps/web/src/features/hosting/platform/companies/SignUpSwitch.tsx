import { api, TRIAL_DAYS } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call } from '../../../../client/index.ts';
import { hairline, SwitchRow, toast, toastError, useTexts } from '../../../../ui/index.ts';
import { useSignUpState } from '../../../accounts/auth/index.ts';
import { texts } from './texts.ts';

export function SignUpSwitch() {
  const t = useTexts(texts);
  const state = useSignUpState();
  const change = useMutation({
    mutationFn: (isOpen: boolean) => call(api.signUp.setState, { body: { isOpen } }),
    onSuccess: () => state.refetch().then(() => toast(t('saved'))),
    onError: toastError,
  });
  return (
    <Box sx={{ py: 5, borderBottom: hairline }}>
      <SwitchRow
        id="sign-up"
        label={t('signUp')}
        hint={t('signUpHint', { days: TRIAL_DAYS })}
        error={state.error?.message}
        checked={change.isPending ? change.variables : state.data?.isOpen === true}
        onChange={(isOpen) => change.mutate(isOpen)}
      />
    </Box>
  );
}
