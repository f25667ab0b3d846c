import { api, type ChatMessage, type ResponseOf } from '@balcao/contracts';
import { useInfiniteQuery, useMutation, type InfiniteData } from '@tanstack/react-query';
import {
  ApiError,
  call,
  patchQueries,
  randomId,
  useLiveEvent,
  useStore,
  useUser,
} from '../../../client/index.ts';
import { unsentIn, type Unsent } from './unsent.ts';

type Pages = InfiniteData<ResponseOf<typeof api.chats.listMessages>>;

/** A chat's messages, oldest first, and those of this tab that the server does not have yet. */
export function useChatMessages(chatId: number) {
  const queryKey = ['chatMessages', chatId];
  const params = { id: chatId };
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam: cursor }) => call(api.chats.listMessages, { params, query: { cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    gcTime: 0,
  });
  const store = unsentIn(useUser().id, chatId, new ApiError().message);
  const setUnsent = (change: (all: Unsent[]) => Unsent[]) => store.set(change(store.get()));
  const discard = (clientId: string | null) =>
    setUnsent((all) => all.filter((one) => one.clientId !== clientId));

  function keep(added: ChatMessage) {
    patchQueries<Pages>(queryKey, (data) => {
      const [newest, ...older] = data.pages;
      if (!newest || newest.records.some(({ id }) => id === added.id)) return data;
      const records = [...newest.records, added].toSorted((a, b) => a.id - b.id);
      return { ...data, pages: [{ ...newest, records }, ...older] };
    });
    discard(added.clientId);
  }
  useLiveEvent(
    'chat',
    (event) => event.action === 'new-message' && event.chat.id === chatId && keep(event.newMessage),
  );

  const { mutate } = useMutation({
    scope: { id: `chat:${chatId}` },
    mutationFn: (body: Unsent) => call(api.chats.send, { params, body }),
    onSuccess: keep,
    onError: (error, { clientId }) =>
      setUnsent((all) =>
        all.map((one) => (one.clientId === clientId ? { ...one, error: error.message } : one)),
      ),
  });
  function send(message: string, clientId = randomId()) {
    setUnsent((all) => [...all.filter((one) => one.clientId !== clientId), { clientId, message }]);
    mutate({ clientId, message });
  }

  const messages = query.data?.pages.toReversed().flatMap(({ records }) => records);
  // The answer may have been lost, though the message was stored.
  const unsent = useStore(store).filter(
    (one) => !messages?.some(({ clientId }) => clientId === one.clientId),
  );
  return { query, messages, unsent, send, discard };
}
