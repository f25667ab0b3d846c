import { api, type QuickMessage } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, onLiveEvent, refetch } from '../../../../client/index.ts';
import { bestMatches, fold } from '../../../../ui/index.ts';
import { useSuggestions } from './useSuggestions.ts';

const queryKey = ['offeredQuickMessages'];
onLiveEvent('quickMessage', () => void refetch(queryKey));

/** Folding every text again would slow each key. */
const foldedTexts = new WeakMap<QuickMessage, string>();

function holds(quick: QuickMessage, search: string): boolean {
  const text = foldedTexts.get(quick) ?? fold(quick.message);
  foldedTexts.set(quick, text);
  return text.includes(search);
}

export type QuickMessages = ReturnType<typeof useQuickMessages>;

/** Offers quick messages while the text is a slash and a search. */
export function useQuickMessages(text: string, onPick: (picked: QuickMessage) => void) {
  const query = useQuery({ queryKey, queryFn: () => call(api.quickMessages.listAll), staleTime: Infinity });
  const isWanted = /^\/.{0,50}$/.test(text);
  const offered = (isWanted && query.data) || [];
  const { matches: options, hasMore } = bestMatches(
    offered,
    isWanted ? text.slice(1) : '',
    ({ shortcode }) => shortcode,
    holds,
  );
  return { ...useSuggestions({ text, isWanted, options, onPick }), query, hasMore };
}

/** Its attachment, to be sent like any file. */
export async function fileOf({ mediaPath, mediaName }: QuickMessage): Promise<File> {
  const response = await fetch(mediaPath ?? '');
  if (!response.ok) throw new Error(`${mediaPath} answered ${response.status}`);
  const bytes = await response.blob();
  return new File([bytes], mediaName ?? '', { type: bytes.type });
}
