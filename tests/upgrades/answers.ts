import { createHash } from 'node:crypto';

/** Reads that tell of the moment, of the running software, or of another server, and not of what is stored. */
const PASSING = /^\/(health|version|openapi|dashboard|push|auth|audit|checklist|limits)|export|download/;
const PASSING_FIELDS = new Set(['online', 'isOnline', 'qrcode', 'downReason', 'webhookUrl']);

const withoutPassing = (answer) =>
  JSON.parse(JSON.stringify(answer, (name, value) => (PASSING_FIELDS.has(name) ? undefined : value)));

/** What `path` answers or, for a file, its digest. */
export async function answerTo(admin, path: string) {
  if (!path.startsWith('/public/')) return withoutPassing(await admin.get(path));
  const { body } = await admin.download(path).expect(200);
  return { sha256: createHash('sha256').update(body).digest('hex') };
}

/** Every list that needs no argument, each ticket's messages and timeline, and every file that those name. */
export async function readEverything(admin, { paths }) {
  const answers = {};
  async function read(path: string) {
    answers[path] = await answerTo(admin, path);
  }
  for (const [path, { get }] of Object.entries(paths)) {
    const isPlain = get && !get.parameters?.some(({ required }) => required) && !PASSING.test(path);
    if (isPlain && (await admin.outcome('GET', path)) === '200') await read(path);
  }
  const { tickets } = await admin.get('/tickets?showAll=true&pageSize=60');
  for (const { id } of tickets)
    for (const path of [`/messages/${id}`, `/tickets/${id}/timeline`]) await read(path);
  for (const path of new Set(JSON.stringify(answers).match(/\/public\/[\w.]+/g))) await read(path);
  return answers;
}
