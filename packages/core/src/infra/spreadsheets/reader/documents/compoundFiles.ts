import { createRequire } from 'node:module';

interface Library {
  read(bytes: Buffer, options: { type: 'buffer' }): object;
  find(file: object, name: string): { content: Uint8Array } | null;
  write(file: object, options: { type: 'buffer' }): Buffer;
}

export interface CompoundFile {
  part(name: string): Buffer | undefined;
  /** The whole file, with that part in the place of its own. */
  with(name: string, content: Buffer): Buffer;
}

export function openCompoundFile(bytes: Buffer): CompoundFile {
  const { CFB } = createRequire(import.meta.url)('xlsx') as { CFB: Library };
  const file = CFB.read(bytes, { type: 'buffer' });
  const find = (name: string) => CFB.find(file, `/${name}`);
  return {
    part(name) {
      const content = find(name)?.content;
      return content && Buffer.from(content);
    },
    with(name, content) {
      Object.assign(find(name) ?? {}, { content });
      return CFB.write(file, { type: 'buffer' });
    },
  };
}
