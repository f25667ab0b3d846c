import type { Actor } from '../../infra/access/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';

/** Every vector is given this length, so that one index serves all models. */
export const DIMENSIONS = 1536;

export interface Embedder {
  /** Vectors of different models are never compared. */
  model: string;
  /** Sources then wait, so that a large one does not spend what the answers need. */
  isShortOfTokens?: boolean;
  embed(texts: string[], signal?: AbortSignal): Promise<number[][]>;
}

/** Asked with a company's id, for a feature that can turn its texts into vectors. */
export const embedders = extensionPoint<number, Embedder | undefined>();

export const embedderOf = async ({ companyId }: Actor): Promise<Embedder | undefined> =>
  (await embedders.run(companyId)).find(Boolean);

/** Vectors of length 1, as PostgreSQL writes an array. Zeros pad a short one, which changes no angle. */
export async function embed(embedder: Embedder, texts: string[], signal: AbortSignal): Promise<string[]> {
  const vectors = await embedder.embed(texts, signal);
  return texts.map((_, place) => {
    const vector = Array.from({ length: DIMENSIONS }, (__, axis) => vectors[place]?.[axis] ?? 0);
    const length = Math.hypot(...vector);
    if (!Number.isFinite(length) || length === 0) throw new Error('The embedder gave no usable vector');
    return `{${vector.map((value) => Number((value / length).toFixed(6))).join()}}`;
  });
}
