import { onTestFinished } from 'vitest';
import { until } from './given.ts';

/** Sets fields of an object until the test ends. */
export function during(target, fields) {
  const before = Object.fromEntries(Object.keys(fields).map((name) => [name, target[name]]));
  Object.assign(target, fields);
  onTestFinished(() => void Object.assign(target, before));
}

/** Gives a shop's connection a prompt that hands over to its queue. */
export async function givenPrompt({ admin, sales, line }, fields = {}) {
  const draft = {
    name: 'Loja',
    prompt: 'Venda motos a {{firstName}}.',
    apiKey: 'sk-segredo',
    queueId: sales.id,
  };
  const prompt = await admin.post('/prompt', { ...draft, ...fields });
  await admin.put(`/whatsapp/${line.id}`, { promptId: prompt.id });
  return prompt;
}

/** Makes the model take these turns, in order, and then the last again and again. */
export function scripted(openAi, ...turns) {
  during(openAi, { chats: [], answer: () => (turns.length > 1 ? turns.shift() : turns[0]) });
}

export async function givenArticle(admin, title, text, audience = 'customers') {
  const { id } = await admin.post('/knowledge/articles', { title, text, audience });
  await until(async () => (await admin.get(`/knowledge/${id}`)).status === 'ready');
  return id;
}
