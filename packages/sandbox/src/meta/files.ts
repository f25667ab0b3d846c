import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import type { Account, State, StoredFile } from './state.ts';

const STORY = `<svg xmlns="http://www.w3.org/2000/svg" width="360" height="640">
  <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#f6b26b"/><stop offset="1" stop-color="#8e5ea2"/></linearGradient>
  <rect width="360" height="640" fill="url(#sky)"/><circle cx="180" cy="330" r="70" fill="#fff3d6"/>
  <path d="M0 400q90-70 180-20t180-30v290H0z" fill="#3b2d52"/><path d="M170 385h20l90 255H80z" fill="#575070"/></svg>`;

export const storyUrl = (sandboxUrl: string) => `${sandboxUrl}/meta/cdn/story`;

/** Only Messenger's addresses have a file's name. */
export function keepFile(state: State, { channel }: Account, file: StoredFile, name = ''): string {
  const id = randomUUID();
  state.files.set(id, file);
  return `${state.url}/meta/cdn/${id}/${channel === 'messenger' ? encodeURIComponent(name) : ''}?signature=sandbox`;
}

/** Meta's media host, which asks for no token. */
export const fileRoutes = (state: State) =>
  Router().get('/meta/cdn/:id{/:name}', ({ params: { id } }, response) => {
    const file =
      id === 'story' ? { bytes: Buffer.from(STORY), mimetype: 'image/svg+xml' } : state.files.get(id);
    if (file) response.type(file.mimetype).send(Buffer.from(file.bytes));
    else response.sendStatus(404);
  });
