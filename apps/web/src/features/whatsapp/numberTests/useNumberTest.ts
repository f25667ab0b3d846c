import { api, type StepAnswer } from '@balcao/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call, refetch, useLiveEvent } from '../../../client/index.ts';
import { toastError } from '../../../ui/index.ts';

/** A number's latest test, followed live, and what can be done to it. */
export function useNumberTest(id: number) {
  const queryKey = ['numberTest', id];
  const params = { id };
  const query = useQuery({ queryKey, queryFn: () => call(api.numberTests.show, { params }), gcTime: 0 });
  useLiveEvent('numberTest', ({ whatsappId }) => {
    if (whatsappId === id) void refetch(queryKey);
  });
  // The report tells the number's status.
  useLiveEvent('whatsappSession', ({ session }) => {
    if (session.id === id) void refetch(queryKey);
  });
  const { mutate, isPending } = useMutation({
    mutationFn: (action: 'start' | 'stop' | StepAnswer) =>
      typeof action === 'string'
        ? call(api.numberTests[action], { params })
        : call(api.numberTests.answer, { params, body: action }),
    onError: toastError,
    onSettled: () => refetch(queryKey),
  });
  return { query, act: mutate, isBusy: isPending };
}
