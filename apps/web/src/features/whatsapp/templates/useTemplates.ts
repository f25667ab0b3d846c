import { api, type MessageTemplate, type TemplateChoice } from '@balcao/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call, queryClient } from '../../../client/index.ts';
import { toast, toastError, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function useTemplates(connectionId: number) {
  const t = useTexts(texts);
  const queryKey = ['templates', connectionId];
  const params = { id: connectionId };
  const query = useQuery({ queryKey, queryFn: () => call(api.cloudApi.templates, { params }) });
  const sync = useMutation({
    mutationFn: () => call(api.cloudApi.syncTemplates, { params }),
    onSuccess(templates) {
      queryClient.setQueryData(queryKey, templates);
      toast(t('synced'));
    },
    onError: toastError,
  });
  return { query, sync };
}

/** A choice made through the API may leave the language out. */
export const chosenIn = (templates: MessageTemplate[] = [], choice?: TemplateChoice | null) =>
  templates.find(({ name, language }) => name === choice?.name && language === (choice.language ?? language));
