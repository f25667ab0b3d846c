const FOLLOW_UP = 'Ainda aí?';
const STEPS = ['Passo 1', 'Passo 2'];
const QUESTION = 'Posso ajudar?';

/** What each of the silent customers must get. */
export const FOLLOW_UPS = [QUESTION, FOLLOW_UP, ...STEPS];

/** A rule and a sequence, and for each round a customer who never answers. `conversation` makes one. */
export async function givenFollowUps(admin, rounds: number, conversation) {
  await admin.post('/campaign-settings', { settings: { sendFrom: '00:00' } });
  const steps = STEPS.map((text) => ({ afterSeconds: 1, text }));
  const sequence = await admin.post('/sequences', { name: 'Insistir', isOn: true, steps });
  await admin.post('/rules', {
    name: 'Retomar',
    isOn: true,
    trigger: { type: 'customerSilent', afterSeconds: 1 },
    filter: { all: [{ field: 'message.text', op: 'is', value: QUESTION }] },
    actions: [
      { action: 'message.send', input: { text: FOLLOW_UP } },
      { action: 'sequence.start', input: { sequenceId: sequence.id } },
    ],
  });
  const silent = [];
  for (let round = 0; round < rounds; round++) silent.push(await conversation());
  return silent;
}

/** The timers then run through the round's fault. */
export function askInVain({ asAdmin, silent }, round: number) {
  const draft = { body: QUESTION, clientId: `question ${round}` };
  return asAdmin((caller) => caller.attempt('POST', `/messages/${silent[round].ticket.id}`, draft));
}
