import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../../client/index.ts';

export const useSignUpState = () =>
  useQuery({ queryKey: ['signUp'], queryFn: () => call(api.signUp.state), gcTime: 0 });
