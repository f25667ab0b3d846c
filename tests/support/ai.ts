import { onTestFinished } from 'vitest';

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
