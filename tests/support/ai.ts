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

/** Makes the model take these turns, in order, and then the last again and again. A check of its draft passes, and is not kept. */
export function scripted(openAi, ...turns) {
  function answer(chat) {
    if (!chat.messages[0].content.startsWith('Check')) return turns.length > 1 ? turns.shift() : turns[0];
    openAi.chats.pop();
    return { content: 'OK' };
  }
  during(openAi, { chats: [], answer });
}

export async function givenArticle(admin, title, text, audience = 'customers') {
  const { id } = await admin.post('/knowledge/articles', { title, text, audience });
  await until(async () => (await admin.get(`/knowledge/${id}`)).status === 'ready');
  return id;
}
