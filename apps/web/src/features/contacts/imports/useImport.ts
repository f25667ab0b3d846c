import { api, type ImportChoices, type ImportReport } from '@balcao/contracts';
import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import {
  call,
  draftStorage,
  patchQueries,
  queryClient,
  refetch,
  useLiveEvent,
  useUser,
} from '../../../client/index.ts';
import { withFiles } from '../../../ui/index.ts';

/** Starts an import: of a file, or of the phone's address book when there is none. */
export type StartImport = (parts?: {
  body: object;
  upload: { files: File[]; onProgress: (share: number) => void };
}) => Promise<ImportReport>;

const keyOf = (id?: number) => ['import', id];

/** One import, from its upload to its report. One whose end the user has not seen is picked up again. */
export function useImport(start: StartImport, contactListId: number | null) {
  const unseenKey = `${useUser().id}:unseenImport:${contactListId}`;
  const [id, setId] = useState(() => draftStorage.get<number>(unseenKey) ?? undefined);
  const [uploaded, setUploaded] = useState(0);

  const sending = useMutation({
    mutationFn({ file, choices = {} }: { file?: File; choices?: ImportChoices }) {
      setUploaded(0);
      return start(
        file && { ...withFiles(choices, [file]), upload: { files: [file], onProgress: setUploaded } },
      );
    },
    onSuccess(report) {
      // Events may already have told more than this answer.
      if (report.id === id) return;
      queryClient.setQueryData(keyOf(report.id), report);
      setId(report.id);
      // The dialog may have closed by now.
      draftStorage.set(unseenKey, report.id);
    },
    onError: () => setId(undefined),
  });

  const running = useQuery({
    queryKey: ['imports'],
    queryFn: () => call(api.spreadsheets.listRunning, { query: {} }),
    gcTime: 0,
  });
  const left = running.data?.findLast((run) => run.contactListId === contactListId);
  if (left && id === undefined && sending.isIdle) setId(left.id);

  const report = useQuery({
    queryKey: keyOf(id),
    queryFn: id === undefined ? skipToken : () => call(api.spreadsheets.showImport, { params: { id } }),
    refetchOnMount: 'always',
  });

  const hasEnded = report.isError || (report.data && report.data.status !== 'running');
  useEffect(() => draftStorage.set(unseenKey, hasEnded ? null : (id ?? null)), [unseenKey, id, hasEnded]);

  useLiveEvent('import', ({ import: progress }) => {
    // The call answers only after some seconds, and the work begins before that.
    const isOurs =
      sending.isPending &&
      progress.contactListId === contactListId &&
      progress.fileName === (sending.variables?.file?.name ?? null);
    if (isOurs && id === undefined && progress.status === 'running') setId(progress.id);
    if (progress.status !== 'running') return void refetch(keyOf(progress.id));
    patchQueries<ImportReport>(keyOf(progress.id), (known) =>
      known.handled < progress.handled ? { ...known, ...progress } : known,
    );
  });

  function reset() {
    queryClient.setQueryData(['imports'], []);
    sending.reset();
    setId(undefined);
  }
  const undo = () =>
    call(api.spreadsheets.undo, { params: { id: Number(id) } }).then(() => refetch(keyOf(id)));

  return {
    sending,
    uploaded,
    report,
    hasStarted: sending.isPending || id !== undefined,
    open: setId,
    undo,
    reset,
  };
}
