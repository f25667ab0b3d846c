import { api, flowGraph, type FlowDraft, type FlowGraph } from '@balcao/contracts';
import { ApiError, call, createStore, draftStorage } from '../../../../client/index.ts';

const PAUSE_MS = 700;
const RETRY_MS = 3000;

/** What the server does not have yet. It outlives a reload. */
interface Unsaved {
  revision: number;
  graph: FlowGraph;
  /** The last that was sent and got no answer, and so may have been saved. */
  inDoubt?: FlowGraph;
}

export interface SaveState {
  status: 'saved' | 'saving' | 'offline' | 'refused' | 'conflict';
  error?: Error;
  /** As the server last had it. */
  stored: FlowDraft;
}

const written = (graph?: FlowGraph) =>
  JSON.stringify(flowGraph.safeParse(graph).data, (_key, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)))
      : value,
  );

/** Saves a flow's draft as it changes, one call at a time, and never over a colleague's. */
export function createDraftSaver(userId: number, id: number, opened: FlowDraft) {
  const key = `${userId}:flow:${id}`;
  const left = draftStorage.get<Unsaved>(key);
  let unsaved = left && flowGraph.safeParse(left.graph).success ? left : null;
  const state = createStore<SaveState>({ status: unsaved ? 'saving' : 'saved', stored: opened });
  const say = (status: SaveState['status'], error?: Error) => state.set({ ...state.get(), status, error });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running: Promise<void> | undefined;
  let isOpen = false;

  function keep(next: Unsaved | null) {
    unsaved = next;
    draftStorage.set(key, next);
  }

  function saveIn(milliseconds: number) {
    clearTimeout(timer);
    timer = setTimeout(() => void flush().catch(() => {}), milliseconds);
  }

  /** The newer revision may be an earlier save of ours, whose answer was lost. */
  async function catchUp({ inDoubt, graph }: Unsaved, conflict: ApiError) {
    const stored = await call(api.flows.showDraft, { params: { id } });
    if (![written(inDoubt), written(graph)].includes(written(stored.graph))) throw conflict;
    if (unsaved) keep({ graph: unsaved.graph, revision: stored.revision });
  }

  async function send(sent: Unsaved) {
    // Until one gets through, each try repeats the last, so that only one graph is ever in doubt.
    const graph = sent.inDoubt ?? sent.graph;
    keep({ ...sent, inDoubt: graph });
    try {
      const answer = await call(api.flows.saveDraft, {
        params: { id },
        body: { revision: sent.revision, graph },
      });
      keep(!unsaved || unsaved.graph === graph ? null : { graph: unsaved.graph, revision: answer.revision });
      state.set({ status: unsaved ? 'saving' : 'saved', stored: { ...answer, graph } });
    } catch (error) {
      if (isConflict(error)) return catchUp(sent, error);
      if (unsaved && !isTemporary(error)) keep({ ...unsaved, inDoubt: undefined });
      throw error;
    }
  }

  async function sendAll() {
    try {
      for (let next = unsaved; next; next = unsaved) await send(next);
    } catch (error) {
      say(isConflict(error) ? 'conflict' : isTemporary(error) ? 'offline' : 'refused', error as Error);
      if (isOpen && isTemporary(error)) saveIn(RETRY_MS);
      throw error;
    }
  }

  /** Settles once the server has every change, or fails with the cause. */
  function flush(): Promise<void> {
    clearTimeout(timer);
    return (running ??= sendAll().finally(() => (running = undefined)));
  }

  return {
    state,
    flush,
    graph: unsaved?.graph ?? opened.graph,
    change(graph: FlowGraph) {
      const { status, stored } = state.get();
      keep({ revision: stored.revision, ...unsaved, graph });
      if (status === 'conflict') return;
      if (status === 'saved') say('saving');
      saveIn(PAUSE_MS);
    },
    /** The saved draft with its problems as they are now, since what it names may have changed. */
    async check(): Promise<FlowDraft> {
      await flush();
      const { revision } = state.get().stored;
      const stored = await call(api.flows.showDraft, { params: { id } });
      if (stored.revision !== revision) return { ...stored, revision, problems: [] };
      state.set({ ...state.get(), stored });
      return stored;
    },
    discard: () => keep(null),
    /** Sends what was left from last time, and gives what to call on leaving. */
    open() {
      isOpen = true;
      saveIn(0);
      return () => {
        isOpen = false;
        saveIn(0);
      };
    },
  };
}

export type DraftSaver = ReturnType<typeof createDraftSaver>;

const isConflict = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.code === 'ERR_FLOW_CHANGED';
const isTemporary = (error: unknown) => error instanceof ApiError && error.isTemporary;
