import type { World } from '../state/world.ts';
import { newMetaId } from './accounts.ts';
import { GraphError } from '../../meta/GraphError.ts';
import type { MetaFile } from './records.ts';

const MB = 2 ** 20;
const UNFIT = 131053;

const LIMITS: [kind: string, types: RegExp, bytes: number][] = [
  ['image', /^image\/(jpeg|png)$/, 5 * MB],
  ['sticker', /^image\/webp$/, 500 * 1024],
  ['audio', /^audio\/(aac|amr|mpeg|mp4|ogg)$/, 16 * MB],
  ['video', /^video\/(mp4|3gpp)$/, 16 * MB],
  [
    'document',
    /^(text\/plain|application\/(pdf|msword|vnd\.(ms-excel|ms-powerpoint|openxmlformats-officedocument\..+)))$/,
    100 * MB,
  ],
];

export function keepMetaFile(world: World, file: MetaFile) {
  const id = newMetaId();
  world.metaFiles.set(id, file);
  return id;
}

export function upload(world: World, file: MetaFile) {
  const [, , limit] = LIMITS.find(([, types]) => types.test(file.mimetype)) ?? [];
  if (!limit) throw new GraphError(UNFIT, `Files of type ${file.mimetype} are not supported`);
  if (file.bytes.length > limit) throw new GraphError(UNFIT, `The file is over ${limit} bytes`);
  return { id: keepMetaFile(world, file) };
}

/** Any uploaded file may go as a document. */
export function uploaded(world: World, id: string, as: string): MetaFile {
  const file = world.metaFiles.get(id);
  if (!file) throw new GraphError(UNFIT, `There is no media ${id}`);
  const fits = as === 'document' || LIMITS.some(([kind, types]) => kind === as && types.test(file.mimetype));
  if (!fits) throw new GraphError(UNFIT, `A file of type ${file.mimetype} is no ${as}`);
  return file;
}
